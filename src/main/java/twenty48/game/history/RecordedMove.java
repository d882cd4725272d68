package twenty48.game.history;

import java.util.List;
import twenty48.rules.Direction;
import twenty48.rules.Position;
import twenty48.rules.Rules;
import twenty48.rules.Spawn;
import twenty48.rules.TilePath;

/** One real move: a slide that changed the board, and its spawn. */
public record RecordedMove(int number, Direction direction, Rules rules, Position before, Spawn spawn, Position after) {
    public long points() {
        return after.score() - before.score();
    }

    public List<TilePath> paths() {
        return before.board().paths(direction, rules.merge());
    }

    public boolean reachedTarget() {
        return !rules.isWon(before.board()) && rules.isWon(after.board());
    }
}
