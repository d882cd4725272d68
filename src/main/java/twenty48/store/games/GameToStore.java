package twenty48.store.games;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.identity.PlayerId;

/**
 * A game that has yet to be stored.
 *
 * @param owner null if it belongs to no key
 * @param nonce from which the owner's key makes its play ID again
 * @param repeatable whether an earlier request may have made a game with its ID
 */
public record GameToStore(Game game, @Nullable PlayerId owner, UUID nonce, boolean repeatable) {}
