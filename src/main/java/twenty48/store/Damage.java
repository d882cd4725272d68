package twenty48.store;

import org.jboss.logging.Logger;
import twenty48.identity.ContestId;
import twenty48.identity.WatchId;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.rules.Rules;

/** Keeps a row that makes no sense from failing anything but its own game. */
final class Damage {
    private static final Logger LOG = Logger.getLogger(Damage.class);

    private Damage() {}

    static Refusal report(WatchId game, RuntimeException cause) {
        return report("game", game.toString(), cause);
    }

    static Refusal report(ContestId contest, RuntimeException cause) {
        return report("contest", contest.toString(), cause);
    }

    private static Refusal report(String kind, String id, RuntimeException cause) {
        LOG.errorf("The stored %s %s is damaged: %s", kind, id, cause);
        return new Refusal(
                Reason.INTERNAL_ERROR,
                "This " + kind + "'s stored data is damaged, which the server has logged. Nothing happened.");
    }

    static void require(boolean sound, String fault) {
        if (!sound) {
            throw new IllegalStateException(fault);
        }
    }

    static void requireBoard(byte[] exponents, Rules rules) {
        require(rules.rows() >= Rules.MIN_SIDE && exponents.length == rules.cellCount(), "a board has the wrong size");
        for (byte exponent : exponents) {
            require(exponent >= 0 && exponent < Long.SIZE - 1, "a board has an impossible tile");
        }
    }
}
