package twenty48.play;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import twenty48.game.Chunk;
import twenty48.game.Game;
import twenty48.game.GameId;
import twenty48.game.Refusal;
import twenty48.game.Transcript;
import twenty48.store.GameReader;

/** Reads the record of a game's moves. */
@Singleton
public final class HistoryLookup {
    public static final int MAX_PAGE = 1_000;

    /** Shortens the pages of large boards, whose frames are large too. */
    private static final int MAX_PAGE_CELLS = 32_000;

    /** A frame traces its tiles' paths and copies its grid, which is several times the work of the move. */
    private static final int FRAME_COST = 4;

    private final GamePlay games;
    private final GameReader reader;
    private final HeavyWork heavy;

    HistoryLookup(GamePlay games, GameReader reader, HeavyWork heavy) {
        this.games = games;
        this.reader = reader;
        this.heavy = heavy;
    }

    /** The moves that follow move {@code after}, or empty if the game has no such move. */
    public CompletionStage<Optional<Transcript.Page>> page(GameId id, int after, int limit) {
        Transcript transcript = read(id, after, after + limit);
        int cells = transcript.game().setup().rules().cellCount();
        int left = transcript.game().moveCount() - after;
        int size = Math.min(Math.min(limit, left), MAX_PAGE_CELLS / cells);
        return heavy.run(
                (long) FRAME_COST * size * cells,
                () -> left < 0 ? Optional.empty() : Optional.of(transcript.page(after, size)));
    }

    public CompletionStage<Transcript> whole(GameId id) {
        return heavy.run(games.get(id).moveCount(), () -> read(id, 0, Game.MAX_MOVES));
    }

    private Transcript read(GameId id, int firstMove, int lastMove) {
        return reader.transcript(id.watchId(), Chunk.numberOf(firstMove), Chunk.numberOf(lastMove))
                .orElseThrow(Refusal::gameNotFound);
    }
}
