package twenty48.store.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.game.Setup;
import twenty48.identity.PlayerId;

/**
 * A game that has yet to be stored.
 *
 * @param owner null if it belongs to no key
 * @param nonce from which the owner's key makes its play ID again
 * @param repeatable whether an earlier request may have made a game with its ID
 */
public record GameToStore(Game game, @Nullable PlayerId owner, UUID nonce, boolean repeatable) {
    private static final int GAME = 350;
    private static final int CHUNK = 120;
    private static final int ROW_BESIDE = 250;

    /** About how many bytes its rows will take, with their indexes. */
    public long estimatedSize() {
        Setup setup = game.setup();
        int cells = setup.rules().cellCount();
        int rowsBeside = (owner == null ? 0 : 1) + (setup.ranked() == null ? 0 : 1) + (setup.contest() == null ? 0 : 2);
        return GAME
                + setup.seed().text().getBytes(UTF_8).length
                + 2L * cells
                + 6L * setup.rules().variant().walls().size()
                + (long) (CHUNK + cells) * game.history().filled().size()
                + (long) ROW_BESIDE * rowsBeside;
    }
}
