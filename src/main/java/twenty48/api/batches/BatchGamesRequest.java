package twenty48.api.batches;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import twenty48.api.games.NewGame;
import twenty48.api.input.Body;
import twenty48.api.input.StrictJson;
import twenty48.game.Game;
import twenty48.play.Blueprint;

@Schema(description = "Games to start.")
public record BatchGamesRequest(
        @Schema(maxItems = StrictJson.MAX_ITEMS) @NotNull List<@NotNull @Valid NewGame> items) implements Body {
    public List<Blueprint> toBlueprints() {
        List<Blueprint> blueprints = Items.convert("items", items, NewGame::toBlueprint);
        Items.limitMoves(
                blueprints.stream().mapToInt(blueprint -> blueprint.moves().size()), Game.MAX_MOVES);
        return blueprints;
    }
}
