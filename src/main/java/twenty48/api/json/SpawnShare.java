package twenty48.api.json;

import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import twenty48.rules.Variant;

@Schema(description = "How many spawns in 100 are one tile, which is among the first ten of its series.")
public record SpawnShare(
        @NotNull Long value,
        @NotNull @Range(min = 1, max = 100) Integer percent) {
    public static @Nullable List<SpawnShare> of(Variant variant) {
        return variant.spawns() == null
                ? null
                : variant.spawns().shares().stream()
                        .map(share -> new SpawnShare(variant.tiles().value(share.place()), share.percent()))
                        .toList();
    }
}
