package twenty48.api.request;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.play.Blueprint;

@Schema(description = "Games to start.")
public record BatchGamesRequest(
        @Schema(required = true, maxItems = Batch.MAX_ITEMS) @Nullable
        List<NewGame> items) implements Body {
    public List<Blueprint> toBlueprints() {
        List<Blueprint> blueprints = Batch.convert("items", items, NewGame::toBlueprint);
        Batch.limitMoves(
                blueprints.stream().mapToInt(blueprint -> blueprint.moves().size()), Game.MAX_MOVES);
        return blueprints;
    }
}
