package twenty48.api.request;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.ProblemType;
import twenty48.api.problem.Rejection;
import twenty48.game.GameId;
import twenty48.game.PlayId;

@Schema(description = "The IDs of some games.")
public record BatchIdsRequest(
        @Schema(required = true, maxItems = Batch.MAX_ITEMS) @Nullable
        List<String> ids) implements Body {
    public List<GameId> toIds() {
        return Batch.convert("ids", ids, GameId::parse);
    }

    public List<PlayId> toPlayIds() {
        return Batch.convert("ids", ids, id -> {
            if (GameId.parse(id) instanceof PlayId playId) {
                return playId;
            }
            throw new Rejection(ProblemType.READ_ONLY, "", "is a watch ID, which can only read; use the game's id");
        });
    }
}
