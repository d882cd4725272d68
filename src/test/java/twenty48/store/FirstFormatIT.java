package twenty48.store;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Expect.ok;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import twenty48.harness.Database;
import twenty48.harness.Json;
import twenty48.harness.Server;

/** Games that the first release stored open, whole, in this one. Neither the rows nor the answers may ever change. */
class FirstFormatIT {
    private static final String FOLDER = "src/test/resources/format-1/";

    @Test
    void storedGamesOpenWithTheirWholeHistory() throws IOException {
        Database database = Database.fresh();
        Flyway flyway = Flyway.configure()
                .dataSource(database.url(), null, null)
                .locations("filesystem:src/main/resources/db/" + (Database.POSTGRES ? "postgresql" : "sqlite"))
                .target("1")
                .load();
        flyway.migrate();
        assertThat(flyway.info().current().getChecksum())
                .as("a released migration is never edited")
                .isEqualTo(Database.POSTGRES ? 800174221 : 472076987);
        for (String insert : Files.readAllLines(Path.of(FOLDER + "rows.sql"))) {
            database.execute(Database.POSTGRES ? insert.replaceFirst("x'", "'").replace(" x'", " '\\x") : insert);
        }

        try (Server server = new Server(database).start()) {
            assertThat(Json.file(FOLDER + "answers.json")).isNotEmpty().allSatisfy(step -> {
                JsonNode answer = ok(server.api.send(
                        step.get("method").asText(), step.get("uri").asText(), null));
                answer.findValues("rules")
                        .forEach(rules -> assertThat(((ObjectNode) rules).remove("maxMoves"))
                                .isIn(null, NullNode.getInstance()));
                answer.findValues("game").forEach(game -> ((ObjectNode) game).remove(List.of("endReason", "contest")));
                assertThat(answer.properties()).containsAll(step.get("answer").properties());
            });
        }
    }
}
