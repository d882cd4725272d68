package twenty48.store.health;

import org.jboss.logging.Logger;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;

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
}
