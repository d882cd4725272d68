package twenty48.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.harness.Answer;
import twenty48.harness.HttpTest;

/** Paths, queries and headers. No request here may change the game. */
class RequestsIT extends HttpTest {
    private final JsonNode game = api.create("{'seed': 'hello'}");
    private final String id = game.get("id").asText();
    private final String move = "/v1/games/" + id + "/moves/left";

    @AfterEach
    void theGameIsAsItWas() {
        assertThat(api.game(id)).isEqualTo(game);
    }

    @ParameterizedTest
    @CsvSource({
        "expectedversion=0, expectedversion", "version=0, version",
                "expectedVersion=0&expectedVersion=0, expectedVersion",
        "expectedVersion=, expectedVersion", "expectedVersion, expectedVersion", "expectedVersion=-1, expectedVersion",
        "expectedVersion=0.5, expectedVersion", "expectedVersion=undefined, expectedVersion"
    })
    void aWrongQueryParameterIsRefusedByName(String query, String field) {
        api.pooled().post(move + "?" + query).invalid(field);
    }

    @Test
    void aMisplacedParameterDoesNotPassSilently() {
        api.post(move + ";expectedVersion=9").invalid("path");
        api.post("/v1/games?seed=1").invalid("seed");
    }

    @Test
    void theCacheBusterIsIgnored() {
        assertThat(api.get("/v1/games/" + id + "?_=1&_=").ok()).isEqualTo(game);
    }

    @Test
    void aRouteWithoutABodyRefusesFieldsButNotAnEmptyObject() {
        api.post(move, "{'expectedVersion': 0}").invalid("expectedVersion");
        api.send("DELETE", "/v1/games/" + id, "{\"force\": true}".getBytes(UTF_8), Map.of())
                .invalid("force");
        api.post("/v1/games/" + id + "/moves/down", "{}").ok();
    }

    @Test
    void ifMatchPointsToExpectedVersion() {
        JsonNode problem =
                api.send("POST", move, null, Map.of("If-Match", "\"0\"")).invalid("If-Match");
        assertThat(problem.get("detail").asText()).contains("expectedVersion");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "3", "north", "LL", "g_0123456789abcdef0123456789abcdef"})
    void anUnknownDirectionListsTheWords(String direction) {
        assertThat(api.move(id, direction)
                        .problem(400, "unknown-direction")
                        .get("detail")
                        .asText())
                .contains("up, down, left or right");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1", "g_", "g_0123456789abcdef0123456789abcdef", "w_0123456789abcdef0123456789abcdeX", "%00"})
    void anUnknownOrMalformedIdNamesNoGame(String unknown) {
        api.get("/v1/games/" + unknown).problem(404, "game-not-found");
        api.move(unknown, "left").problem(404, "game-not-found");
    }

    @Test
    void theFrameworksOwnErrorsAreProblemsToo() {
        api.get("/v1/game/" + id).problem(404, "not-found");
        api.send("GET", "/q/" + id, null, Map.of("Accept", "text/html")).problem(404, "not-found");
        api.get(move).problem(405, "method-not-allowed");
        api.send("POST", move, null, Map.of("Accept", "text/html")).problem(406, "not-acceptable");
    }

    @Test
    void anyOriginMayCallAndReadErrors() {
        String origin = "https://frontend.example";
        Answer preflight = api.pooled()
                .send(
                        "OPTIONS",
                        move,
                        null,
                        Map.of(
                                "Origin",
                                origin,
                                "Access-Control-Request-Method",
                                "DELETE",
                                "Access-Control-Request-Headers",
                                "content-type"));
        assertThat(preflight.headers())
                .containsEntry("access-control-allow-methods", "DELETE")
                .containsEntry("access-control-allow-headers", "content-type");

        for (String uri : List.of("/v1/games/" + id, "/v1/games/none", "/nowhere")) {
            Answer answer = api.send("GET", uri, null, Map.of("Origin", origin));
            assertThat(answer.header("Access-Control-Allow-Origin")).isIn("*", origin);
            assertThat(answer.header("Access-Control-Expose-Headers")).contains("ETag", "Location", "Retry-After");
        }
    }
}
