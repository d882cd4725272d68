package twenty48.api.request;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twenty48.rules.Board;
import twenty48.rules.Merge;
import twenty48.rules.Rules;

/** A request about a grid that belongs to no game. */
public interface PositionBody extends Body {
    @Nullable
    List<List<Long>> grid();

    @Nullable
    Merge merge();

    default Board toBoard() {
        return Grids.toBoard(grid());
    }

    default Merge toMerge() {
        return requireNonNullElse(merge(), Rules.DEFAULT.merge());
    }
}
