package twenty48.api.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.eclipse.microprofile.openapi.OASFactory.createExample;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Content;
import twenty48.api.problem.ProblemType;
import twenty48.api.problem.Rejection;
import twenty48.api.request.Directions;
import twenty48.api.request.NewGame;
import twenty48.api.request.StrictJson;
import twenty48.api.response.BatchDeleted;
import twenty48.api.response.BatchGames;
import twenty48.api.response.BatchReads;
import twenty48.api.response.BatchResults;
import twenty48.api.response.BoardSvg;
import twenty48.api.response.BoardText;
import twenty48.api.response.GameJson;
import twenty48.api.response.HintJson;
import twenty48.api.response.HistoryJson;
import twenty48.api.response.JsonStyle;
import twenty48.api.response.LeaderboardEntry;
import twenty48.api.response.LeaderboardJson;
import twenty48.api.response.MoveResult;
import twenty48.api.response.Preview;
import twenty48.api.response.Problem;
import twenty48.api.response.Replay;
import twenty48.game.Game;
import twenty48.game.IllegalMove;
import twenty48.game.Moved;
import twenty48.game.Moves;
import twenty48.game.PlayId;
import twenty48.game.Refusal;
import twenty48.game.Result;
import twenty48.game.Standing;
import twenty48.game.Status;
import twenty48.game.Transcript;
import twenty48.hint.Effort;
import twenty48.hint.Hint;
import twenty48.play.Attempt;
import twenty48.play.Blueprint;
import twenty48.play.Created;
import twenty48.play.Leaderboards;
import twenty48.play.MoveOrder;
import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Merge;
import twenty48.rules.Rules;
import twenty48.rules.Seed;

/** The spec's examples. The answers are made by the code that serves real ones, so they cannot go stale. */
final class Examples {
    private static final Instant NOON = Instant.parse("2026-01-01T12:00:00Z");
    private static final PlayId ID = PlayId.ofHex("0".repeat(32));
    private static final Game NEW = Game.begin(ID.watchId(), new Seed("hello"), Rules.DEFAULT, null, null, NOON);
    private static final Moved MOVED = NEW.move(Direction.LEFT, NOON.plusSeconds(1));
    private static final String GRID = "[[2, 2, 4, 0], [0, 0, 0, 0], [0, 8, 0, 8], [0, 0, 0, 2]]";

    private final ObjectMapper mapper = new ObjectMapper();

    Examples() {
        new JsonStyle().customize(mapper);
    }

    void addTo(Operation operation) {
        String id = operation.getOperationId();
        if (operation.getRequestBody() != null) {
            requests(id)
                    .forEach(example ->
                            add(operation.getRequestBody().getContent(), example.getKey(), parse(example.getValue())));
        }
        operation.getResponses().getAPIResponses().forEach((status, response) -> {
            if (status.equals("200") || status.equals("201")) {
                add(response.getContent(), "answer", toTree(answer(id)));
            }
        });
    }

    private static List<Map.Entry<String, String>> requests(String operationId) {
        return switch (operationId) {
            case "createGame" ->
                List.of(
                        Map.entry("seeded", "{'seed': 'hello'}"),
                        Map.entry("random", "{}"),
                        Map.entry(
                                "other-rules",
                                "{'rules': {'rows': 5, 'columns': 5, 'target': 4096, 'merge': 'once-per-line'}}"),
                        Map.entry("from-a-position", "{'grid': " + GRID + ", 'score': 40}"),
                        Map.entry("ranked", "{'ranked': {'player': 'Player 1'}}"),
                        Map.entry("with-moves", "{'seed': 'hello', 'moves': 'LRD'}"));
            case "createGames" -> List.of(Map.entry("seeded", "{'items': [{'seed': 'hello'}]}"));
            case "moveGames" ->
                List.of(Map.entry("one-game", "{'items': [{'id': '" + ID.secret() + "', 'moves': 'LRD'}]}"));
            case "readGames", "deleteGames" -> List.of(Map.entry("one-game", "{'ids': ['" + ID.secret() + "']}"));
            case "previewPosition", "hintPosition" -> List.of(Map.entry("position", "{'grid': " + GRID + "}"));
            default -> throw new IllegalStateException("Add a request example for " + operationId);
        };
    }

    private Object answer(String operationId) {
        Board position = Board.ofTiles(mapper.convertValue(parse(GRID), long[][].class));
        Transcript transcript =
                new Transcript(MOVED.game(), List.of(MOVED.game().history().newest()));
        Moves moves = newGame("{\"moves\": \"LRD\"}").moves();
        Standing first = new Standing(1, new Result(ID.watchId(), "Player 1", 4, 4, 1, NOON.plusSeconds(2)));
        return switch (operationId) {
            case "getLeaderboard" -> LeaderboardJson.of(new Leaderboards.Page(List.of(first), null));
            case "getLeaderboardEntry" -> LeaderboardEntry.of(first);
            case "watchGame" -> "event: game\nid: 0\ndata: " + mapper.valueToTree(GameJson.of(ID, NEW)) + "\n\n";
            case "undo" -> GameJson.of(ID, MOVED.game().undo(1, transcript.chunks()::get, NOON.plusSeconds(2)));
            case "getHistory" -> HistoryJson.of(transcript.page(0, 1));
            case "getReplay" -> Replay.of(transcript);
            case "createGames" -> BatchGames.of(List.of(new Created(ID, NEW)));
            case "moveGames" ->
                BatchResults.of(
                        List.of(new MoveOrder(ID, moves, null)), List.of(Attempt.of(() -> NEW.play(moves, NOON))));
            case "readGames" -> BatchReads.of(List.of(ID), List.of(Attempt.of(MOVED::game)));
            case "getHint" -> HintJson.of(Hint.of(MOVED.game().board(), Merge.CLASSIC, 10, Effort.DEFAULT));
            case "hintPosition" -> HintJson.of(Hint.of(position, Merge.CLASSIC, 10, Effort.DEFAULT));
            case "deleteGames" -> new BatchDeleted(1);
            case "getBoardSvg" -> BoardSvg.of(MOVED.game());
            case "createGame" -> GameJson.of(ID, NEW);
            case "getGame" -> GameJson.of(ID, MOVED.game());
            case "move" -> MoveResult.of(ID, MOVED);
            case "resign" -> GameJson.of(ID, MOVED.game().resign(NOON.plusSeconds(2)));
            case "getBoardText" -> BoardText.of(MOVED.game());
            case "previewPosition" -> Preview.of(position, Merge.CLASSIC);
            default -> throw new IllegalStateException("Add an example answer for " + operationId);
        };
    }

    Object problem(ProblemType type) {
        return toTree(
                switch (type) {
                    case MALFORMED_JSON -> rejected(() -> newGame("{seed: 1}"));
                    case INVALID_REQUEST -> rejected(() -> newGame("{\"rules\": {\"rows\": 1}}"));
                    case UNKNOWN_DIRECTION -> rejected(() -> Directions.parse("0"));
                    case READ_ONLY -> Problem.of(Refusal.readOnly());
                    case GAME_NOT_FOUND -> Problem.of(Refusal.gameNotFound());
                    case VERSION_CONFLICT -> Problem.of(Refusal.versionConflict(MOVED.game(), 0));
                    case GAME_FINISHED -> Problem.of(Refusal.gameFinished(Status.OVER));
                    case NOTHING_TO_UNDO -> Problem.of(Refusal.nothingToUndo(0));
                    case ILLEGAL_MOVE ->
                        rejected(() ->
                                NEW.importing(newGame("{\"moves\": \"D\"}").moves()));
                    case UNDO_NOT_ALLOWED -> Problem.of(Refusal.undoNotAllowed());
                    case SEED_STILL_SECRET -> Problem.of(Refusal.seedStillSecret());
                    case MOVE_LIMIT_REACHED -> Problem.of(Refusal.moveLimitReached());
                    case OVERLOADED -> Problem.of(Refusal.overloaded("writes"));
                    case NOT_FOUND,
                            METHOD_NOT_ALLOWED,
                            NOT_ACCEPTABLE,
                            BODY_TOO_LARGE,
                            RATE_LIMITED,
                            INTERNAL_ERROR,
                            STORAGE_UNAVAILABLE -> Problem.of(Rejection.forStatus(type.status()));
                });
    }

    private static Blueprint newGame(String body) {
        return StrictJson.read(body.getBytes(UTF_8), NewGame.class).toBlueprint();
    }

    private static Problem rejected(Supplier<?> badInput) {
        try {
            throw new IllegalStateException("An example of bad input was accepted as " + badInput.get());
        } catch (Rejection rejection) {
            return Problem.of(rejection);
        } catch (IllegalMove move) {
            return Problem.of(Rejection.of(move));
        }
    }

    private static void add(Content content, String name, Object value) {
        content.getMediaTypes()
                .values()
                .forEach(type -> type.addExample(name, createExample().value(value)));
    }

    /** Single quotes stand for double ones, which keeps the examples above readable. */
    private Object parse(String json) {
        try {
            return mapper.readValue(json.replace('\'', '"'), Object.class);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Object toTree(Object value) {
        return mapper.convertValue(value, Object.class);
    }
}
