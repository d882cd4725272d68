package twenty48.play;

import jakarta.inject.Singleton;
import twenty48.identity.Key;
import twenty48.outcome.ListCursor;
import twenty48.outcome.Page;
import twenty48.play.admission.Cost;
import twenty48.play.admission.Ticket;
import twenty48.store.GameReader;

/** Finds a key's games again. */
@Singleton
public final class OwnedGames {
    private final GameReader reader;

    OwnedGames(GameReader reader) {
        this.reader = reader;
    }

    public Page<HeldGame, ListCursor> page(Ticket ticket, Key key, ListCursor after, int limit) {
        ticket.charge(Cost.ofPage(limit));
        return reader.ownedBy(key.playerId(), after, limit)
                .mapAll(games -> games.stream()
                        .map(byNonce -> new HeldGame(key.playId(byNonce.getKey()), byNonce.getValue()))
                        .toList());
    }
}
