package twenty48.api.json;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import twenty48.rules.Spawn;

@Schema(name = "Spawn", description = "The tile that appeared after a move.")
public record SpawnJson(int row, int column, int value) {
    public static SpawnJson of(Spawn spawn) {
        return new SpawnJson(spawn.cell().row(), spawn.cell().column(), spawn.value());
    }
}
