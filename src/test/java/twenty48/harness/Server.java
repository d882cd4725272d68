package twenty48.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The packaged server as a process of its own on loopback, set up as an operator would: by environment. */
public final class Server implements AutoCloseable {
    public static final Pattern PLAY_ID = Pattern.compile("g_[0-9a-f]{32}");

    private static final Path ARTIFACT = Path.of(
                    System.getProperty("twenty48.artifact", "target/quarkus-app/quarkus-run.jar"))
            .toAbsolutePath();

    private final Path folder = Scratch.folder("server");
    private final int port = Scratch.freePort();
    private final Map<String, String> environment = new HashMap<>();
    private final Database database;
    private volatile Process process;

    public Server(Database database) {
        this.database = database;
        environment.putAll(database.settings());
        environment.put("QUARKUS_HTTP_HOST", "127.0.0.1");
        environment.put("QUARKUS_HTTP_PORT", "" + port);
        Runtime.getRuntime().addShutdownHook(new Thread(this::kill));
    }

    public Server() {
        this(new Database());
    }

    public Server with(String variable, Object value) {
        environment.put(variable, value.toString());
        return this;
    }

    public Server start() {
        return launch().awaitReady();
    }

    public Server launch() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // The quick compiler alone starts sooner, and no test runs long enough to gain from the other.
        ProcessBuilder builder = new ProcessBuilder(
                        java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m", "-jar", ARTIFACT.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()));
        builder.environment().keySet().removeIf(name -> name.startsWith("QUARKUS_") || name.startsWith("TWENTY48_"));
        builder.environment().putAll(environment);
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    public Server awaitReady() {
        await().atMost(Duration.ofSeconds(90))
                .failFast(() -> assertThat(process.isAlive()).as(this::log).isTrue())
                .ignoreExceptionsInstanceOf(UncheckedIOException.class)
                .until(() -> api().raw("GET", "/q/openapi").status() == 200);
        return this;
    }

    public int awaitExit() {
        return process.onExit().orTimeout(90, TimeUnit.SECONDS).join().exitValue();
    }

    /** Sends SIGTERM and waits for the process to end. */
    public void stop() {
        process.destroy();
        awaitExit();
    }

    /** Sends SIGKILL. */
    public void kill() {
        if (process != null) {
            process.destroyForcibly();
            awaitExit();
        }
    }

    public String origin() {
        return "http://127.0.0.1:" + port;
    }

    public Api api() {
        return new Api(origin(), false);
    }

    public Database database() {
        return database;
    }

    public String log() {
        try {
            return new String(Files.readAllBytes(folder.resolve("log")), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        kill();
        assertThat(log()).doesNotContainPattern(PLAY_ID).doesNotContain("OutOfMemoryError");
    }
}
