package twenty48.mcp;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.modelcontextprotocol.spec.McpSchema;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twenty48.api.json.Words;
import twenty48.api.pictures.BoardText;
import twenty48.game.Game;
import twenty48.game.Status;
import twenty48.identity.GameId;
import twenty48.identity.PlayId;
import twenty48.rules.Direction;

/** What every tool answers with. It has no place for the seed, with which a model could foresee the spawns. */
@RegisterForReflection
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized.
record GameView(
        @Nullable String id,
        String watchId,
        String board,
        long[][] grid,
        long score,
        int moveCount,
        Status status,
        boolean won,
        List<Direction> legalMoves,
        @Nullable Direction hint) {

    static McpSchema.CallToolResult result(String news, GameId id, Game game, @Nullable Direction hint) {
        GameView view = new GameView(
                id instanceof PlayId playId ? playId.secret() : null,
                game.watchId().toString(),
                BoardText.of(game),
                game.board().tiles(),
                game.position().score(),
                game.moveCount(),
                game.status(),
                game.won(),
                game.legalMoves(),
                hint);
        return McpSchema.CallToolResult.builder()
                .addTextContent(view.text(news))
                .structuredContent(view)
                .isError(false)
                .build();
    }

    private String text(String news) {
        String next = legalMoves.isEmpty()
                ? "Legal moves: none. The game has ended."
                : legalMoves.stream().map(Words::of).collect(joining(", ", "Legal moves: ", ""));
        return news + "\nid: " + requireNonNullElse(id, watchId) + "\n" + board + next;
    }
}
