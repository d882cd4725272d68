package twenty48.api.response;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import twenty48.play.Created;

@Schema(description = "The new games, in the order of the request.")
public record BatchGames(List<GameJson> items) {
    public static BatchGames of(List<Created> created) {
        return new BatchGames(created.stream()
                .map(each -> GameJson.of(each.id(), each.game()))
                .toList());
    }
}
