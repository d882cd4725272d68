package twenty48.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import twenty48.harness.Api;
import twenty48.harness.Clients;
import twenty48.harness.Database;
import twenty48.harness.Players;
import twenty48.harness.RankedGames;
import twenty48.harness.Server;
import twenty48.rules.Direction;

class DurabilityIT {
    @Test
    void noAcknowledgedMoveIsLostOrDoubledWhenTheServerIsKilled() {
        try (Server server = new Server().start();
                Players players = new Players(server)) {
            for (int kill = 0; kill < 3; kill++) {
                players.awaitMoves(500);
                server.kill();
                server.start();
            }
            players.awaitMoves(100);
            players.stopAndVerify(server);
        }
    }

    @Test
    void aKillLeavesEveryEndedRankedGameWithItsEntryAndNoOtherWithOne() {
        try (Server server = new Server().start()) {
            Api api = server.api().pooled();
            List<String> ids = api.startAll(Collections.nCopies(1000, RankedGames.tiny("p", "killed")));
            Clients.Work<Void> finishGames = client -> {
                ids.stream().skip(client * 125L).limit(125).forEach(id -> api.play(id, RankedGames.TO_THE_END));
                return null;
            };

            try (Clients<Void> clients = new Clients<>(8, finishGames)) {
                await().pollInterval(Duration.ofMillis(10))
                        .until(() -> server.database().number("select count(*) from result") > 50);
                server.kill();
                await().until(() -> clients.finished() == 8);
            }

            RankedGames.assertEntriesMatch(server.start().api(), "killed", ids);
        }
    }

    @Test
    void aGameIsAsItWasAfterARestartAndItsPlayIdIsNotStored() throws Exception {
        try (Server server = new Server().start()) {
            String id = server.api().start("{'seed': 'año 🎲', 'rules': {'rows': 3, 'merge': 'once-per-line'}}");
            Direction.ALL.forEach(direction -> server.api().move(id, direction).ok());
            JsonNode game = server.api().game(id);

            server.stop();
            server.start();

            assertThat(server.api().game(id)).isEqualTo(game);
            assertThat(storedText(server.database()))
                    .contains(game.get("watchId").asText().substring(2))
                    .doesNotContain(id.substring(2));
        }
    }

    private static String storedText(Database database) throws SQLException {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("select * from game")) {
            assertThat(row.next()).isTrue();
            StringBuilder text = new StringBuilder();
            for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                Object value = row.getObject(column);
                text.append(
                        value instanceof byte[] bytes
                                ? HexFormat.of().formatHex(bytes)
                                : String.valueOf(value).replace("-", ""));
            }
            return text.toString();
        }
    }
}
