package twenty48.api;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.RankedGames.TO_THE_END;
import static twenty48.harness.RankedGames.allEntries;
import static twenty48.harness.RankedGames.assertEntriesMatch;
import static twenty48.harness.RankedGames.tiny;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.harness.Answer;
import twenty48.harness.Api;
import twenty48.harness.Clients;
import twenty48.harness.Example;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;
import twenty48.harness.Spec;
import twenty48.rules.Direction;
import twenty48.rules.Seed;

class RankedIT extends HttpTest {
    @Test
    void whileAGameIsPlayingNoOperationShowsItsSeed() throws SQLException {
        for (Spec.Route route : Spec.ROUTES) {
            JsonNode game = api.pooled().create("{'ranked': {'player': 'secretive'}}");
            String id = game.get("id").asText();
            String watchId = game.get("watchId").asText();
            String seed = storedSeed(game);
            StringBuilder seen = new StringBuilder(game + " " + api.pooled().play(id, "LURD"));

            for (String key : List.of(watchId, id)) {
                for (Example example : Example.of(route, key, watchId)) {
                    Example stale = new Example(route, example.uri() + "?expectedVersion=999", example.body());
                    seen.append(stale.sendTo(api.pooled()));
                    Answer answer = example.sendTo(api.pooled());
                    boolean endedIt = route.id().equals("resign") && answer.status() == 200;
                    seen.append(endedIt ? "" : answer);
                }
            }

            assertThat(seen + server.log() + server.metrics()).as(route.id()).doesNotContain(seed);
        }
    }

    @Test
    void afterTheEndTheSeedHasThePublishedHashAndReplaysToTheScore() {
        JsonNode start = api.create(tiny("p", "revealed"));
        String uri = "/v1/games/" + start.get("id").asText();
        assertThat(start.get("seed").isNull()).isTrue();
        api.get(uri + "/replay").problem(409, "seed-still-secret");
        api.post(uri + "/undo").problem(403, "undo-not-allowed");

        JsonNode end = api.play(start.get("id").asText(), TO_THE_END).get("game");

        JsonNode copy = api.create(api.get(uri + "/replay").ok());
        assertThat(copy.get("seedHash")).isEqualTo(start.get("seedHash"));
        assertThat(copy.get("ranked").isNull()).isTrue();
        List.of("seed", "score", "grid", "status")
                .forEach(field -> assertThat(copy.get(field)).isEqualTo(end.get(field)));
        api.post(uri + "/undo").problem(403, "undo-not-allowed");
    }

    @Test
    void everyWayOfEndingMakesOneEntryAlsoAtOnce() {
        Api client = api.pooled();
        List<String> ids = client.startAll(Collections.nCopies(30, tiny("p", "endings")));

        for (int i = 0; i < ids.size(); i++) {
            String id = ids.get(i);
            int way = i % 3;
            client.move(id, client.game(id).at("/legalMoves/0").asText()).ok();
            Clients.run(4, racer -> switch (way) {
                case 0 ->
                    IntStream.range(0, 200)
                            .filter(n -> client.move(id, Direction.ALL.get((n + racer) % 4))
                                            .status()
                                    == 409)
                            .findFirst();
                case 1 -> client.play(id, TO_THE_END);
                default -> client.post("/v1/games/" + id + "/resign");
            });
        }

        assertThat(allEntries(api, "endings", "limit=100")).hasSize(ids.size());
        assertEntriesMatch(api, "endings", ids);
    }

    @Test
    void aGameWithoutAMoveHasNoEntryAndADeletedOneLosesIt() {
        String idle = api.start(tiny("idle", "gone"));
        String played = api.start(tiny("played", "gone"));
        api.post("/v1/games/" + idle + "/resign").ok();
        api.play(played, TO_THE_END);

        api.get("/v1/leaderboards/gone/entries/" + idle).problem(404, "not-found");
        api.get("/v1/leaderboards/other/entries/" + played).problem(404, "not-found");
        assertThat(api.get("/v1/leaderboards/GONE/entries/" + played)
                        .ok()
                        .get("rank")
                        .asInt())
                .isEqualTo(1);
        assertThat(api.get("/v1/leaderboards/gone").ok().get("items"))
                .as("the 4×4 table")
                .isEmpty();

        api.delete("/v1/games/" + played).expect(204);
        assertThat(allEntries(api, "gone", "limit=5")).isEmpty();
        api.get("/v1/leaderboards/gone/entries/" + played).problem(404, "game-not-found");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "二〇四八",
                "لاعب",
                "👩‍🔬🎲",
                "\"'); drop table result; --",
                "<img src=x onerror=alert(1)>",
                "a\\b %s ${x}"
            })
    void aNameComesBackAsItWasGiven(String name) {
        String id = api.start(tiny(name, "names"));

        assertThat(api.play(id, TO_THE_END).at("/game/ranked/player").asText()).isEqualTo(name);
        assertThat(api.get("/v1/leaderboards/names/entries/" + id)
                        .ok()
                        .get("player")
                        .asText())
                .isEqualTo(name);
        assertThat(api.get("/v1/games/" + id + "/board.svg").body()).doesNotContain(name);
    }

    @Test
    void namesAreTrimmedAndNormalizedBeforeTheyAreMeasured() {
        JsonNode ranked =
                api.create(tiny(" " + "e\u0301".repeat(40) + "\n", "My-App")).get("ranked");

        assertThat(ranked).isEqualTo(Json.tree(Map.of("player", "é".repeat(40), "leaderboard", "my-app")));
        api.post("/v1/games", tiny("x".repeat(41), "a")).invalid("ranked.player");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ranked.player      | {'ranked': {}}
            ranked.player      | {'ranked': {'player': '  '}}
            ranked.player      | {'ranked': {'player': 'a\\nb'}}
            ranked.player      | {'ranked': {'player': 'a\\u202eb'}}
            ranked.leaderboard | {'ranked': {'player': 'p', 'leaderboard': 'my app'}}
            ranked.score       | {'ranked': {'player': 'p', 'score': 9}}
            seed               | {'ranked': {'player': 'p'}, 'seed': 'known'}
            grid               | {'ranked': {'player': 'p'}, 'grid': [[2, 0], [0, 0]]}
            moves              | {'ranked': {'player': 'p'}, 'moves': 'L'}
            rules.rows         | {'ranked': {'player': 'p'}, 'rules': {'rows': 6}}
            rules.columns      | {'ranked': {'player': 'p'}, 'rules': {'columns': 6}}
            rules.target       | {'ranked': {'player': 'p'}, 'rules': {'target': 8}}
            rules.fourPercent  | {'ranked': {'player': 'p'}, 'rules': {'fourPercent': 0}}
            rules.startTiles   | {'ranked': {'player': 'p'}, 'rules': {'startTiles': 3}}
            rules.merge        | {'ranked': {'player': 'p'}, 'rules': {'merge': 'once-per-line'}}
            """)
    void nothingThatWouldBeAnAdvantageCanBeChosen(String field, String body) {
        api.post("/v1/games", body).invalid(field);
    }

    private static String storedSeed(JsonNode game) throws SQLException {
        try (Connection connection = server.database().connect();
                Statement statement = connection.createStatement();
                ResultSet seeds = statement.executeQuery("select seed from game where player = 'secretive'")) {
            while (seeds.next()) {
                if (new Seed(seeds.getString(1))
                        .hash()
                        .equals(game.get("seedHash").asText())) {
                    return seeds.getString(1);
                }
            }
        }
        throw new AssertionError("No stored seed has the published hash");
    }
}
