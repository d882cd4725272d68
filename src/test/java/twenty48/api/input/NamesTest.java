package twenty48.api.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Expect.invalid;
import static twenty48.scenarios.RankedGames.tiny;

import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.harness.Client;
import twenty48.harness.Expect;
import twenty48.harness.HttpTest;

@QuarkusTest
public class NamesTest extends HttpTest {
    private final Client me = api.withNewKey();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "200B",
                "3164",
                "A0",
                "61 2028 62",
                "61 2029 62",
                "115F 1160",
                "FFA0",
                "2800",
                "AD",
                "FEFF",
                "200D FE0F",
                "34F",
                "180E",
                "2060 20 3000 200C",
                "E0041",
                "E0100",
                "1D159",
                "1D173",
                "2007 202F"
            })
    void aNameThatShowsNothingOrBreaksItsLineIsRefusedEverywhere(String codePoints) {
        String name = text(codePoints);

        me.post("/v1/games", tiny(name, "names")).then().spec(invalid("ranked.player"));
        me.post("/v1/contests", Map.of("title", name)).then().spec(invalid("title"));
        me.post("/v1/contests/daily/games", Map.of("player", name)).then().spec(invalid("player"));
    }

    /** Persian, Hindi, Korean, Mongolian, a family, a flag of tags, a keycap, braille, a number sign, a fixed space. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "645 6CC 200C 62E",
                "915 94D 200D 937",
                "D55C AE00",
                "182C 1820 180E 1820",
                "1F468 200D 1F469 200D 1F467",
                "1F3F4 E0067 E0062 E0073 E0063 E0074 E007F",
                "31 FE0F 20E3",
                "2801 2800 2803",
                "600",
                "61 A0 62"
            })
    void aNameInAnyScriptStays(String codePoints) {
        String name = text(codePoints);

        assertThat(me.create(tiny(name, "names")).at("/ranked/player").asText()).isEqualTo(name);
        assertThat(Expect.body(201, me.post("/v1/contests", Map.of("title", name)))
                        .get("title")
                        .asText())
                .isEqualTo(name);
    }

    private static String text(String codePoints) {
        return Stream.of(codePoints.split(" "))
                .map(hex -> Character.toString(Integer.parseInt(hex, 16)))
                .collect(joining());
    }

    @Test
    void aRefusalSaysWhichRuleTheNameBroke() {
        Map.of(" ", "must not be blank", "p".repeat(200), "must have 1 to", "a\nb", "must be one line")
                .forEach((name, message) -> assertThat(Expect.body(400, me.post("/v1/games", tiny(name, "names")))
                                .at("/errors/0/message")
                                .asText())
                        .startsWith(message));
    }
}
