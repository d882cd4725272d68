package twenty48.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static twenty48.harness.Expect.problem;
import static twenty48.harness.Json.quoted;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twenty48.harness.Database;
import twenty48.harness.Server;
import twenty48.harness.TestClock;

class StartUpIT {
    @Test
    @Tag("sqlite")
    void aMissingDataFolderIsCreatedWithADatabaseOfSmallPagesAndALog(@TempDir Path parent) throws IOException {
        Path folder = parent.resolve("my games/2048");
        try (Server server = new Server()
                .with("TWENTY48_DATA_DIR", folder)
                .with("TWENTY48_URL", "a client's variable")
                .start()) {
            server.api.create("{}");
            assertThat(folder.resolve("twenty48.db")).exists();
            Database created = new Database("jdbc:sqlite:" + folder.resolve("twenty48.db"), Map.of());
            assertThat(created.number("pragma page_size")).isEqualTo(1024);
            assertThat(created.number("select journal_mode = 'wal' from pragma_journal_mode"))
                    .isOne();
            assertThat(server.log()).doesNotContain("TWENTY48_TEST_CLOCK");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                    .isEqualTo("rwx------");
        }
    }

    @Test
    @Tag("sqlite")
    void aDataFolderThatCannotBeWrittenIsNamed(@TempDir Path parent) throws IOException {
        // Below a file, because permissions do not stop a test that runs as root.
        Path folder = Files.createFile(parent.resolve("file")).resolve("data");
        assertStops(new Server().with("TWENTY48_DATA_DIR", folder), "The data folder " + folder + " cannot be written");
    }

    @Test
    @Tag("sqlite")
    void aPostgresUrlNeedsTheOtherBuild() throws IOException {
        assertStops(
                new Server().with("QUARKUS_DATASOURCE_JDBC_URL", "jdbc:postgresql://127.0.0.1:1/games"),
                "build with -Ppostgres");
    }

    @Test
    @Tag("postgres")
    void aSqliteUrlNeedsTheOtherBuild() throws IOException {
        assertStops(
                new Server().with("QUARKUS_DATASOURCE_JDBC_URL", "jdbc:sqlite:games.db"), "build without -Ppostgres");
    }

    @Test
    @Tag("postgres")
    void aMissingUrlIsAskedFor() throws IOException {
        assertStops(new Server(new Database("", Map.of())), "Set QUARKUS_DATASOURCE_JDBC_URL");
    }

    @Test
    void aServerWarnsOfATestClockAndDoesNotStartOnTheSchemaOfALaterRelease() throws IOException {
        try (Server server =
                new Server().with(TestClock.SETTING, TestClock.fresh().file()).start()) {
            assertThat(server.log()).containsPattern("WARN.*TWENTY48_TEST_CLOCK is set");
            server.database.execute("""
                    insert into flyway_schema_history
                    (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
                    values (99, '99', 'later', 'SQL', 'V99__later.sql', 0, 'later', 0, true)""");

            server.kill();

            assertThat(server.launch().awaitExit()).isNotZero();
            assertThat(server.log()).contains("not resolved locally: 99");
        }
    }

    @Test
    void aServerListensOnLoopbackAndSaysHowToOpenIt() throws IOException {
        try (Server server = new Server().start()) {
            await().until(() -> server.log().contains("Listening on"));
            assertThat(server.log())
                    .contains(
                            "http://127.0.0.1:" + server.api.port(),
                            "http://127.0.0.1:" + server.management.port(),
                            "QUARKUS_HTTP_HOST=0.0.0.0");
        }
    }

    @Test
    void anOriginCanBeNamedForMcpWhileTheApiStaysOpenToAll() throws IOException {
        try (Server server = new Server()
                .with("QUARKUS_HTTP_CORS_ORIGINS", "*,https://app.example")
                .start()) {
            byte[] ping =
                    quoted("{'jsonrpc': '2.0', 'id': 1, 'method': 'ping'}").getBytes(UTF_8);
            server.api
                    .send("POST", "/mcp", ping, "Origin", "https://app.example")
                    .then()
                    .statusCode(200);
            server.api
                    .send("POST", "/mcp", ping, "Origin", "https://other.example")
                    .then()
                    .spec(problem(403, "origin-not-allowed"));
            server.api
                    .send("POST", "/v1/games", null, "Origin", "https://other.example")
                    .then()
                    .statusCode(201)
                    .header("Access-Control-Allow-Origin", "https://other.example");
        }
    }

    @Test
    void forwardingNeedsTheProxiesThatAreTrusted() throws IOException {
        assertStops(
                new Server().with("QUARKUS_HTTP_PROXY_PROXY_ADDRESS_FORWARDING", true),
                "QUARKUS_HTTP_PROXY_TRUSTED_PROXIES");
    }

    @Test
    void everyBadSettingIsNamed() throws IOException {
        Server server = new Server()
                .with("TWENTY48_RETENTION", 30)
                .with("TWENTY48_MAX_WAITING_HEAVY_WORK", 0)
                .with("TWENTY48_HEAVY_THREADS", "two")
                .with("TWENTY48_MAX_STREAMS", "4k")
                .with("TWENTY48_ADMIN_KEY", "too-short-a-secret")
                .with("TWENTY48_MCP_TOOLS", "move, cheat")
                .with("TWENTY48_RATE_LIMIT_PER_SECOND", -1);

        assertStops(server, "TWENTY48_MAX_WAITING_HEAVY_WORK must be at least 1");

        assertThat(server.log())
                .contains(
                        "such as 30d",
                        "TWENTY48_HEAVY_THREADS",
                        "TWENTY48_MAX_STREAMS",
                        "TWENTY48_ADMIN_KEY",
                        "TWENTY48_MCP_TOOLS",
                        "TWENTY48_RATE_LIMIT_PER_SECOND")
                .doesNotContain("too-short-a-secret");
    }

    private static void assertStops(Server server, String advice) throws IOException {
        try (server) {
            assertThat(server.launch().awaitExit()).isNotZero();
            assertThat(server.log()).contains(advice).doesNotContain("\tat ", "\"frames\"");
        }
    }
}
