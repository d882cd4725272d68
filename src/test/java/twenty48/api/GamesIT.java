package twenty48.api;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twenty48.harness.Answer;
import twenty48.harness.HttpTest;

class GamesIT extends HttpTest {
    @Test
    void withoutABodyAGameIsClassicWithARandomSeed() {
        Answer answer = api.post("/v1/games");
        JsonNode game = answer.expect(201);

        assertThat(game.get("id").asText()).matches("g_[0-9a-f]{32}");
        assertThat(game.get("watchId").asText()).matches("w_[0-9a-f]{32}");
        assertThat(game.get("seed").asText())
                .matches("[0-9a-f]{32}")
                .isNotEqualTo(api.create("{}").get("seed").asText());
        assertThat(game.get("createdAt").asText()).matches(".*T\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z");
        assertThat(game.get("rules"))
                .isEqualTo(
                        json(
                                "{'rows': 4, 'columns': 4, 'target': 2048, 'fourPercent': 10, 'startTiles': 2, 'merge': 'classic'}"));
        assertThat(api.get(answer.header("Location")).ok()).isEqualTo(game);
    }

    @Test
    void anInstantOnTheSecondStillHasItsMilliseconds() {
        String id = api.start("{'seed': 'punctual'}");
        server.database().execute("update game set created_at = 60000 where seed = 'punctual'");

        assertThat(api.game(id).get("createdAt").asText()).isEqualTo("1970-01-01T00:01:00.000Z");
    }

    @Test
    void theSeedHashIsTheSeedsSha256() {
        assertThat(api.create("{'seed': 'hello'}").get("seedHash").asText())
                .isEqualTo("2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824");
    }

    @Test
    void aWatchIdShowsAllButThePlayIdAndChangesNothing() {
        JsonNode game = api.create("{}");
        String uri = "/v1/games/" + game.get("watchId").asText();

        api.post(uri + "/moves/left").problem(403, "read-only");
        api.post(uri + "/resign").problem(403, "read-only");
        api.delete(uri).problem(403, "read-only");
        assertThat(api.get(uri).ok()).isEqualTo(((ObjectNode) game).putNull("id"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"\"1\"|304", "W/\"1\"|304", "\"0\", \"1\"|304", "*|304", "\"0\"|200", "1|200"})
    void theVersionIsTheEntityTag(String ifNoneMatch, int status) {
        String id = api.start("{'seed': 'hello'}");
        assertThat(api.move(id, "left").header("ETag")).isEqualTo("\"1\"");

        Answer answer = api.send("GET", "/v1/games/" + id, null, Map.of("If-None-Match", ifNoneMatch));

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.headers()).containsEntry("etag", "\"1\"").containsEntry("cache-control", "no-cache");
    }

    @Test
    void aDeletedGameIsGone() {
        String id = api.start("{}");

        api.delete("/v1/games/" + id + "?expectedVersion=1").problem(409, "version-conflict");
        api.delete("/v1/games/" + id + "?expectedVersion=0").expect(204);

        api.get("/v1/games/" + id).problem(404, "game-not-found");
        api.move(id, "left").problem(404, "game-not-found");
        api.delete("/v1/games/" + id).problem(404, "game-not-found");
    }

    @Test
    void aGridSetsTheSizeAndMayBeginWonAndOver() {
        JsonNode game = api.create("{'grid': [[2, 4, 2], [4, 2, 1099511627776]], 'score': 281474976710656}");

        assertThat(game.properties())
                .containsAll(json("{'status': 'over', 'won': true, 'score': 281474976710656, 'legalMoves': []}")
                        .properties());
        assertThat(game.get("rules").properties())
                .containsAll(json("{'rows': 2, 'columns': 3}").properties());
        assertThat(api.game(game.get("id").asText())).isEqualTo(game);
    }

    @Test
    void theBoardIsDrawnAsText() {
        String id = api.start("{'grid': [[2, 0], [131072, 16]], 'score': 7}");

        assertThat(api.get("/v1/games/" + id + "/board.txt?any=thing&any").body())
                .isEqualTo("""
                +---------------+
                |      2      . |
                | 131072     16 |
                +---------------+
                score 7, moves 0, playing, won
                """);
    }

    @Test
    void aPreviewOfADeadBoardSaysSo() {
        JsonNode preview =
                api.post("/v1/positions/preview", "{'grid': [[2, 4], [4, 2]]}").ok();

        assertThat(preview.get("over").asBoolean()).isTrue();
        assertThat(preview.get("legalMoves")).isEmpty();
    }
}
