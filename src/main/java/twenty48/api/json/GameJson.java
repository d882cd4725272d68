package twenty48.api.json;

import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.game.ContestEntry;
import twenty48.game.EndReason;
import twenty48.game.Game;
import twenty48.game.Ranked;
import twenty48.game.Status;
import twenty48.identity.GameId;
import twenty48.identity.PlayId;
import twenty48.play.games.HeldGame;
import twenty48.rules.Direction;
import twenty48.rules.Rules;
import twenty48.rules.Seed;

@Schema(name = "Game", description = "A game at one version.")
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized.
public record GameJson(
        @Schema(description = "The secret that plays the game. `null` if you asked by watch ID, and inside a Problem.")
        @Nullable
        String id,

        @Schema(description = "The ID to publish: it shows the game and changes nothing.")
        String watchId,

        @Schema(description = "Starts at 0 and grows by 1 with each change. Also the `ETag`.")
        long version,

        Status status,
        @Nullable EndReason endReason,

        @Schema(description = "Whether `maxTile` has reached the target. Play goes on after a win.")
        boolean won,

        @Schema(description = "Rows, top first. 0 is an empty cell.")
        long[][] grid,

        long score,
        long maxTile,
        int moveCount,

        @Schema(description = "How many moves have been taken back.")
        long undoCount,

        @Nullable Direction lastMove,

        @Schema(description = "The directions that change the grid. Empty unless playing.")
        List<Direction> legalMoves,

        Rules rules,

        @Schema(description = "The text that fixes every spawn. `null` while a ranked or contest game keeps it secret.")
        @Nullable
        String seed,

        @Schema(description = "The SHA-256 of the seed, in hex.")
        String seedHash,

        @Nullable Ranked ranked,
        @Nullable GameContest contest,
        Instant createdAt,
        Instant updatedAt) {

    @Schema(description = "The contest and round that a game is played in, and its player's name there.")
    public record GameContest(
            String id,
            int round,
            String player,
            @Schema(nullable = true) @Nullable Instant closesAt) {}

    public static GameJson of(HeldGame held) {
        return of(held.id(), held.game());
    }

    /** Shows the play ID only to a client that has just presented it. */
    public static GameJson of(GameId askedBy, Game game) {
        ContestEntry entry = game.setup().contest();
        return new GameJson(
                askedBy instanceof PlayId playId ? playId.secret() : null,
                game.watchId().toString(),
                game.version(),
                game.status(),
                game.endReason(),
                game.won(),
                game.board().tiles(),
                game.position().score(),
                game.board().maxTile(),
                game.moveCount(),
                game.undoCount(),
                game.history().lastMove(),
                game.legalMoves(),
                game.setup().rules(),
                game.publicSeed().map(Seed::text).orElse(null),
                game.setup().seed().hash(),
                game.setup().ranked(),
                entry == null
                        ? null
                        : new GameContest(entry.contest().toString(), entry.round(), entry.player(), entry.closesAt()),
                game.createdAt(),
                game.updatedAt());
    }
}
