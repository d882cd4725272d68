package twenty48.api.input;

import jakarta.validation.constraints.NotNull;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.hibernate.validator.constraints.Range;
import twenty48.rules.Cell;
import twenty48.rules.Rules;

@Schema(description = "A place on the board, counted from 0 at the top left.")
public record NewCell(
        @NotNull @Range(max = Rules.MAX_SIDE - 1) Integer row,
        @NotNull @Range(max = Rules.MAX_SIDE - 1) Integer column) {
    public static NewCell of(Cell cell) {
        return new NewCell(cell.row(), cell.column());
    }

    Cell toCell() {
        return new Cell(row, column);
    }
}
