package twenty48.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twenty48.harness.Database;
import twenty48.harness.Expect;
import twenty48.harness.Json;
import twenty48.harness.Server;
import twenty48.harness.TestClock;

/** What each released format stored opens, whole, in this build. Neither the rows nor the answers may ever change. */
class ReleasedFormatsIT {
    @ParameterizedTest
    @CsvSource({"1, 472076987, 800174221", "2, 861142118, 1521375878", "3, -1835088289, 538210164"})
    void storedRowsGiveTheAnswersThatTheirReleaseGave(String format, int sqliteChecksum, int postgresChecksum)
            throws IOException {
        String folder = "src/test/resources/format-" + format;
        Database database = Database.fresh();
        assertThat(database.migrateTo(format).getChecksum())
                .as("a released migration is never edited")
                .isEqualTo(Database.POSTGRES ? postgresChecksum : sqliteChecksum);
        Files.readAllLines(Path.of(folder, "rows.sql")).forEach(statement -> database.execute(inDialect(statement)));
        TestClock clock = TestClock.fresh();
        clock.set(Instant.parse("2026-03-01T13:30:00Z"));

        try (Server server =
                new Server(database).with(TestClock.SETTING, clock.file()).start()) {
            JsonNode usualRules = server.api.create("{}").get("rules");
            assertThat(Json.file(folder + "/answers.json")).isNotEmpty().allSatisfy(step -> {
                Response answer = server.api
                        .withKey(step.path("key").textValue())
                        .send(
                                step.get("method").asText(),
                                step.get("uri").asText(),
                                step.path("body").toString().getBytes(UTF_8));
                assertSame(Expect.body(step.path("status").asInt(200), answer), step.get("answer"), usualRules);
            });
        }
    }

    /** The rows write bytes as {@code x'…'}, and UUIDs as {@code u'…'}, or in format 1 as their first bytes. */
    private static String inDialect(String statement) {
        return Database.POSTGRES
                ? statement.replace("(x'", "('").replaceAll("([( ])u'", "$1'").replace(" x'", " '\\x")
                : statement.replaceAll("([( ])u'", "$1x'");
    }

    /** Later releases may add fields to an object. A rule that they add must read as its default. */
    private static void assertSame(JsonNode actual, JsonNode released, JsonNode usualRules) {
        if (released.isObject()) {
            released.properties()
                    .forEach(field -> assertSame(actual.path(field.getKey()), field.getValue(), usualRules));
            actual.path("rules").properties().stream()
                    .filter(rule ->
                            released.has("rules") && !released.get("rules").has(rule.getKey()))
                    .forEach(rule -> assertThat(rule.getValue()).isEqualTo(usualRules.get(rule.getKey())));
        } else if (released.isArray()) {
            assertThat(actual).hasSameSizeAs(released);
            IntStream.range(0, released.size()).forEach(i -> assertSame(actual.get(i), released.get(i), usualRules));
        } else {
            assertThat(actual).isEqualTo(released);
        }
    }
}
