package twenty48.api.contests;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.api.input.Cursors;
import twenty48.outcome.ListCursor;
import twenty48.outcome.Page;
import twenty48.play.contests.ContestView;

@Schema(description = "Some contests, newest first.")
public record ContestPage(
        List<ContestJson> items,

        @Schema(description = "The `cursor` of the next page, or `null` on the last.") @Nullable
        String nextCursor) {
    public static ContestPage of(Page<ContestView, ListCursor> page) {
        return new ContestPage(
                page.items().stream().map(ContestJson::of).toList(), Cursors.CONTESTS.write(page.next()));
    }
}
