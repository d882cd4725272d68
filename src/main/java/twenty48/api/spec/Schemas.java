package twenty48.api.spec;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.hibernate.validator.constraints.Range;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.AnnotationTarget;
import org.jboss.jandex.FieldInfo;
import org.jboss.jandex.IndexView;
import twenty48.api.json.Words;

/** States in the schemas what holds for all JSON of this API. */
final class Schemas {
    /** These come from the plain packages, which carry no annotations. */
    private static final Map<String, String> DESCRIPTIONS = Map.ofEntries(
            Map.entry("Cell", "A place on the board, counted from 0 at the top left."),
            Map.entry("Direction", "The edge that the tiles slide toward."),
            Map.entry("Effort", "A fixed budget of work for a hint: about 1, 10 or 100 ms. The default is `medium`."),
            Map.entry("EndReason", "Why a game has ended: the first of these that holds."),
            Map.entry("Instant", "A moment in UTC, to the millisecond."),
            Map.entry(
                    "Merge",
                    "`classic`, the default, merges every pair of a line; `once-per-line` only the one nearest the edge."),
            Map.entry("Ranked", "Where a ranked game's result is entered, and under what name."),
            Map.entry("RoundStatus", "Only an `open` round takes games and moves."),
            Map.entry("Rules", "What a game is played by. A Replay leaves out a `maxMoves` that is `null`."),
            Map.entry(
                    "Seeds",
                    "With `separate`, the default, each game has its own seed. With `shared`, each round has one."),
            Map.entry("Status", "`endReason` says why a game is `over`."),
            Map.entry(
                    "TilePath",
                    "One tile's way in a move. `value` is the tile before it; both tiles of a merge are `merged`."));

    private Schemas() {}

    static void complete(Map<String, Schema> schemas, IndexView index) {
        index.getAnnotations(Range.class).stream()
                .filter(range -> range.target().kind() == AnnotationTarget.Kind.FIELD)
                .filter(range -> range.target()
                        .asField()
                        .declaringClass()
                        .name()
                        .toString()
                        .startsWith("twenty48.api."))
                .forEach(range -> addBounds(range, schemas));
        DESCRIPTIONS.forEach(
                (name, description) -> requireNonNull(schemas.get(name)).setDescription(description));
        schemas.forEach((name, schema) -> {
            if (schema.getEnumeration() != null) {
                schema.setEnumeration(schema.getEnumeration().stream()
                        .<Object>map(constant -> Words.of(constant.toString()))
                        .toList());
            }
            // A response never leaves a field out, and generated clients have simpler types for knowing it.
            if (schema.getProperties() != null && !isRequest(name)) {
                schema.setRequired(List.copyOf(schema.getProperties().keySet()));
            }
        });
        Schema rules = requireNonNull(schemas.get("Rules"));
        rules.removeRequired("maxMoves");
        requireNonNull(rules.getProperties().get("maxMoves")).addType(Schema.SchemaType.NULL);
    }

    /** The scan knows the standard constraints, but not this one. */
    private static void addBounds(AnnotationInstance range, Map<String, Schema> schemas) {
        FieldInfo field = range.target().asField();
        Schema owner = requireNonNull(schemas.get(field.declaringClass().simpleName()));
        requireNonNull(owner.getProperties().get(field.name()))
                .minimum(BigDecimal.valueOf(
                        range.value("min") == null ? 0 : range.value("min").asLong()))
                .maximum(BigDecimal.valueOf(range.value("max").asLong()));
    }

    private static boolean isRequest(String schemaName) {
        return schemaName.startsWith("New") || schemaName.endsWith("Request");
    }
}
