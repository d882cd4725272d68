package twenty48.ops;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import twenty48.harness.Client;
import twenty48.harness.Database;
import twenty48.harness.Server;
import twenty48.harness.TestClock;
import twenty48.scenarios.RankedGames;

class RetentionIT {
    @Test
    void onlyGamesThatWereLeftAloneForLongEnoughAndAreInNoTableAreDeleted() throws IOException {
        TestClock clock = TestClock.fresh();
        Instant start = Instant.parse("2026-03-01T12:00:00Z");
        clock.set(start);
        try (Server server = new Server()
                .with(TestClock.SETTING, clock.file())
                .with("TWENTY48_RETENTION", "30d")
                .start()) {
            Client api = server.api;
            List<String> ids = api.startAll(Collections.nCopies(1000, Map.of("seed", "hello")));
            String entered = api.start(RankedGames.tiny("kept", "global"));
            api.play(entered, RankedGames.TO_THE_END);
            api.start(RankedGames.tiny("abandoned", "global"));
            String damaged = api.create("{'seed': 'damaged'}").get("watchId").asText();
            server.database.execute("update game set state = setup where " + Database.holding("damaged"));
            List<String> ofOpenRound = twoAttempts(api, "'title': 'open'");
            List<String> ofClosedRound = twoAttempts(api, "'title': 'closed', 'roundSeconds': 60");
            clock.set(start.plus(Duration.ofDays(2)));
            api.move(ids.get(0), "left").then().statusCode(200);
            server.stop();
            clock.set(start.plus(Duration.ofDays(31)));
            server.start();

            await().until(() -> server.database.number("select count(*) from game") == 6);
            ofOpenRound.forEach(api::game);
            api.game(ofClosedRound.get(0));
            await().until(() -> server.log().contains(damaged + " is damaged"));
            api.get("/v1/leaderboards/global/entries/" + entered).then().statusCode(200);
            api.game(ids.get(0));
        }
    }

    /** The first is the player's standing. */
    private static List<String> twoAttempts(Client api, String terms) {
        Client player = api.withNewKey();
        String contest = player.contest("{" + terms + "}");
        String first = player.startIn(contest);
        api.post("/v1/games/" + first + "/resign").then().statusCode(200);
        return List.of(first, player.startIn(contest));
    }
}
