package twenty48.play;

import jakarta.inject.Singleton;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.identity.GameId;
import twenty48.play.admission.Cost;
import twenty48.play.admission.Ticket;

/** Reads what is about to be drawn, and charges for the drawing. */
@Singleton
public final class Shots {
    private final GamePlay games;
    private final HistoryLookup histories;

    Shots(GamePlay games, HistoryLookup histories) {
        this.games = games;
        this.histories = histories;
    }

    public Snapshot forVectors(Ticket ticket, GameId id) {
        Game game = games.get(id);
        ticket.charge(Cost.ofPicture(game.setup().rules().cellCount()));
        return Snapshot.latest(game);
    }

    /** The position after a move, or else the last. It is empty if the game has no such move. */
    public Optional<Snapshot> forBitmap(Ticket ticket, GameId id, @Nullable Integer move) {
        Optional<Snapshot> snapshot = move == null
                ? Optional.of(Snapshot.latest(games.get(id)))
                : histories
                        .page(ticket, id, move, 0)
                        .map(page -> new Snapshot(page.game(), page.after(), page.start()));
        snapshot.ifPresent(found ->
                ticket.charge(Cost.ofBitmap(found.game().setup().rules().cellCount())));
        return snapshot;
    }
}
