package twenty48.api.games;

import java.time.Instant;
import java.util.List;
import twenty48.api.json.GameJson;
import twenty48.api.spec.Example;
import twenty48.api.spec.Examples;
import twenty48.game.Game;

public final class GameExamples implements Examples {
    @Override
    public List<Example> list() {
        Game moved = MOVED.game();
        Instant later = NOON.plusSeconds(2);
        return List.of(
                Example.of("createGame", GameJson.of(ID, NEW))
                        .request("seeded", "{'seed': 'hello'}")
                        .request("random", "{}")
                        .request(
                                "other-rules",
                                "{'rules': {'rows': 5, 'columns': 5, 'target': 4096, 'merge': 'once-per-line'}}")
                        .request("from-a-position", "{'grid': " + GRID + ", 'score': 40}")
                        .request("ranked", "{'ranked': {'player': 'Player 1'}}")
                        .request("with-moves", "{'seed': 'hello', 'moves': 'LRD'}"),
                Example.of("getGame", GameJson.of(ID, moved)),
                Example.of("move", MoveResult.of(ID, MOVED)),
                Example.of("moveSeveral", MoveListResult.of(ID, moved.moveEach(new MoveList("UR").toMoves(), later)))
                        .request("two-keys", "{'moves': 'UR'}"),
                Example.of(
                        "undo",
                        GameJson.of(ID, moved.undo(1, number -> moved.history().newest(), later))),
                Example.of("resign", GameJson.of(ID, moved.resign(later))));
    }
}
