package twenty48.play;

import jakarta.inject.Singleton;
import java.util.Optional;
import twenty48.game.Game;
import twenty48.game.Transcript;
import twenty48.game.history.Chunk;
import twenty48.identity.GameId;
import twenty48.outcome.Refusal;
import twenty48.play.admission.Cost;
import twenty48.play.admission.Ticket;
import twenty48.store.GameReader;

/** Reads the record of a game's moves. */
@Singleton
public final class HistoryLookup {
    public static final int MAX_PAGE = 1_000;

    /** Shortens the pages of large boards, whose frames are large too. */
    private static final int MAX_PAGE_CELLS = 32_000;

    private final GameReader reader;

    HistoryLookup(GameReader reader) {
        this.reader = reader;
    }

    /** The moves that follow move {@code after}, or empty if the game has no such move. */
    public Optional<Transcript.Page> page(Ticket ticket, GameId id, int after, int limit) {
        Transcript transcript = read(id, after, after + limit);
        int left = transcript.game().moveCount() - after;
        int size = Math.min(
                Math.min(limit, left),
                MAX_PAGE_CELLS / transcript.game().setup().rules().cellCount());
        ticket.charge(Cost.ofMoves(transcript.chunks().stream()
                .mapToInt(chunk -> chunk.moves().size())
                .sum()));
        return left < 0 ? Optional.empty() : Optional.of(transcript.page(after, size));
    }

    public Transcript whole(Ticket ticket, GameId id) {
        Transcript transcript = read(id, 0, Game.MAX_MOVES);
        ticket.charge(Cost.ofChunks(transcript.chunks().size()));
        return transcript;
    }

    private Transcript read(GameId id, int firstMove, int lastMove) {
        Transcript transcript = reader.transcript(id.watchId(), Chunk.numberOf(firstMove), Chunk.numberOf(lastMove))
                .orElseThrow(Refusal::gameNotFound);
        transcript.game().shownTo(id);
        return transcript;
    }
}
