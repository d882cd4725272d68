package twenty48.api.batches;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import twenty48.api.json.GameJson;
import twenty48.play.CreatedGame;

@Schema(description = "The new games, in the order of the request.")
public record BatchGames(List<GameJson> items) {
    public static BatchGames of(List<CreatedGame> created) {
        return new BatchGames(created.stream()
                .map(each -> GameJson.of(each.id(), each.game()))
                .toList());
    }
}
