package twenty48.api.keys;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.api.input.Cursors;
import twenty48.api.json.GameJson;
import twenty48.outcome.ListCursor;
import twenty48.outcome.Page;
import twenty48.play.games.HeldGame;

@Schema(description = "Some of a key's games, newest first, with their play IDs.")
public record GamePage(
        List<GameJson> items,

        @Schema(description = "The `cursor` of the next page, or `null` on the last.") @Nullable
        String nextCursor) {
    static GamePage of(Page<HeldGame, ListCursor> page) {
        return new GamePage(page.items().stream().map(GameJson::of).toList(), Cursors.GAMES.write(page.next()));
    }
}
