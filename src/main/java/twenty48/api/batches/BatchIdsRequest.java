package twenty48.api.batches;

import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import twenty48.api.input.Body;
import twenty48.api.input.Items;
import twenty48.api.input.StrictJson;
import twenty48.identity.GameId;
import twenty48.identity.PlayId;
import twenty48.outcome.InvalidInput;
import twenty48.outcome.Reason;

@Schema(description = "The IDs of some games.")
public record BatchIdsRequest(
        @Schema(maxItems = StrictJson.MAX_ITEMS) @NotNull List<@NotNull String> ids) implements Body {
    public List<GameId> toIds() {
        return Items.convert("ids", ids, GameId::parse);
    }

    public List<PlayId> toPlayIds() {
        return Items.convert("ids", ids, id -> {
            if (GameId.parse(id) instanceof PlayId playId) {
                return playId;
            }
            throw new InvalidInput(Reason.READ_ONLY, "", "is a watch ID, which can only read; use the game's id");
        });
    }
}
