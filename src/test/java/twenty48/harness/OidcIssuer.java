package twenty48.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** The issuer of {@code src/test/web/issuer.js}, as a process of its own. */
public final class OidcIssuer implements AutoCloseable {
    public static final String PLAYER_SECRET = "the-secret-of-the-players-in-these-tests";

    private final int port = Processes.freePort();
    private Process process;

    public static boolean isInstalled() {
        return Files.exists(Path.of("node_modules/oidc-provider"));
    }

    public OidcIssuer start() throws IOException {
        process = new ProcessBuilder("node", "src/test/web/issuer.js", "" + port)
                .redirectErrorStream(true)
                .redirectOutput(Processes.folder("issuer").resolve("log").toFile())
                .start();
        await().atMost(Duration.ofSeconds(30)).ignoreExceptions().until(() -> token("{}") != null);
        return this;
    }

    /** A server that trusts this issuer. */
    public Server server(Database database) {
        return new Server(database)
                .with("QUARKUS_OIDC_AUTH_SERVER_URL", "http://127.0.0.1:" + port)
                .with("QUARKUS_OIDC_TOKEN_AUDIENCE", "twenty48")
                .with("TWENTY48_PLAYER_SECRET", PLAYER_SECRET)
                .with("TWENTY48_ADMIN_KEY", HttpTest.OPERATOR);
    }

    /** The claims, as JSON with single quotes, replace those of a good token. A null leaves one out. */
    public String token(String claims) {
        String form = "grant_type=client_credentials&client_id=app&client_secret=app&claims="
                + URLEncoder.encode(Json.quoted(claims), UTF_8);
        return new Client(port)
                .send("POST", "/token", form.getBytes(UTF_8), "Content-Type", "application/x-www-form-urlencoded")
                .path("access_token");
    }

    public void rotateKey() {
        new Client(port).post("/rotate").then().statusCode(200);
    }

    public void stop() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }

    @Override
    public void close() {
        stop();
    }
}
