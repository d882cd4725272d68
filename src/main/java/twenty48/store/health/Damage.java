package twenty48.store.health;

import org.jboss.logging.Logger;
import twenty48.game.history.DamagedData;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.rules.Rules;

/** Keeps a row that makes no sense from failing anything but its own game or contest. */
public final class Damage {
    private static final Logger LOG = Logger.getLogger(Damage.class);

    private Damage() {}

    /** {@code kind} is "game" or "contest". */
    public static Refusal report(String kind, Object id, RuntimeException cause) {
        LOG.errorf("The stored %s %s is damaged: %s", kind, id, cause);
        return new Refusal(
                Reason.INTERNAL_ERROR,
                "This " + kind + "'s stored data is damaged, which the server has logged. Nothing happened.");
    }

    public static void requireBoard(byte[] exponents, Rules rules) {
        DamagedData.require(
                rules.rows() >= Rules.MIN_SIDE && exponents.length == rules.cellCount(), "a board has the wrong size");
        for (byte exponent : exponents) {
            DamagedData.require(exponent >= 0 && exponent < Long.SIZE - 1, "a board has an impossible tile");
        }
    }
}
