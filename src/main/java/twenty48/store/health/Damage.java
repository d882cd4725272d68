package twenty48.store.health;

import org.jboss.logging.Logger;
import twenty48.game.history.DamagedData;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.rules.Board;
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

    /** A stored board, if it fits the layout and the tiles of the other. */
    public static Board board(byte[] places, Board like) {
        DamagedData.require(
                like.rows() >= Rules.MIN_SIDE && places.length == like.rows() * like.columns(),
                "a board has the wrong size");
        for (int cell = 0; cell < places.length; cell++) {
            int last = like.layout().isWall(cell) ? 0 : like.series().lastPlace();
            DamagedData.require(places[cell] >= 0 && places[cell] <= last, "a board has an impossible tile");
        }
        return like.holding(places);
    }
}
