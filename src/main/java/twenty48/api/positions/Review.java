package twenty48.api.positions;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.hint.Verdict;
import twenty48.rules.Direction;

@Schema(description = "What each position was worth, in the order of the request.")
public record Review(List<PositionReview> items) {
    @Schema(description = "One position. Without a model for it, only `best` is known, from a quick hint.")
    public record PositionReview(
            @Nullable Direction played,
            @Nullable Direction best,
            @Nullable Expected expected,

            @Schema(description = "`expected` of `best`, less that of `played`.") @Nullable
            Double loss) {}

    static Review of(List<Verdict> verdicts) {
        return new Review(verdicts.stream()
                .map(each -> new PositionReview(
                        each.played(), each.hint().best(), Expected.of(each.hint()), Expected.loss(each)))
                .toList());
    }
}
