package twenty48.api.games;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Expect.ok;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;

/** Expected values from a separate implementation of the rules. */
@QuarkusTest
@Tag("slow")
public class VectorsTest extends HttpTest {
    static Stream<Named<JsonNode>> games() {
        return vectors("games").map(vector -> Named.of(vector.get("name").asText(), vector));
    }

    @Test
    void slides() {
        assertThat(vectors("slides")).isNotEmpty().allSatisfy(vector -> {
            JsonNode preview =
                    ok(api.post("/v1/positions/preview", Json.without(vector, "name", "direction", "expected")));
            assertThat(preview.get(vector.get("direction").asText())).isEqualTo(vector.get("expected"));
        });
    }

    @ParameterizedTest
    @MethodSource
    void games(JsonNode vector) {
        JsonNode created = api.create(vector.get("request"));
        assertThat(created.get("grid")).isEqualTo(vector.get("startGrid"));
        String id = created.get("id").asText();

        String moves = vector.get("moves").asText();
        // The first moves go one by one and the rest as a list, which saves a commit for each.
        int single = Math.min(moves.length(), 16);
        moves.chars().limit(single).forEach(letter -> ok(api.move(id, (char) letter)));
        int played = single;
        for (JsonNode edit : vector.path("edits")) {
            api.play(id, moves.substring(played, edit.get("after").asInt()));
            played = edit.get("after").asInt();
            ok(api.post("/v1/games/" + id + "/" + edit.get("kind").asText(), Map.of("cells", edit.get("cells"))));
        }
        api.play(id, moves.substring(played));

        assertThat(api.game(id).properties()).containsAll(vector.get("expected").properties());
        assertThat(api.create(ok(api.get("/v1/games/" + id + "/replay"))).properties())
                .containsAll(vector.get("expected").properties());
    }

    private static Stream<JsonNode> vectors(String kind) {
        return Stream.of("", "variant-")
                .flatMap(prefix -> Json.file("src/test/resources/vectors/" + prefix + kind + ".json")
                        .valueStream());
    }
}
