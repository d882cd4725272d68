package twenty48.store.games;

import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.identity.Ownership;

/**
 * A game that has yet to be stored.
 *
 * @param ownership null if it belongs to no key
 * @param repeatable whether an earlier request may have made a game with its ID
 */
public record GameToStore(Game game, @Nullable Ownership ownership, boolean repeatable) {}
