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
import java.util.List;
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
    private final int managementPort = Database.POSTGRES ? Scratch.freePort() : port;
    private final Map<String, String> environment = new HashMap<>();
    private final Database database;
    private volatile Process process;

    public Server(Database database) {
        this.database = database;
        environment.putAll(database.settings());
        environment.put("QUARKUS_HTTP_HOST", "127.0.0.1");
        environment.put("QUARKUS_HTTP_PORT", "" + port);
        if (Database.POSTGRES) {
            environment.put("QUARKUS_MANAGEMENT_HOST", "127.0.0.1");
            environment.put("QUARKUS_MANAGEMENT_PORT", "" + managementPort);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::kill));
    }

    public Server() {
        this(Database.fresh());
    }

    public Server with(String variable, Object value) {
        environment.put(variable, value.toString());
        return this;
    }

    public Server start() {
        return launch().awaitReady();
    }

    public Server launch() {
        ProcessBuilder builder = new ProcessBuilder(command())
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

    private static List<String> command() {
        if (!ARTIFACT.toString().endsWith(".jar")) {
            return List.of(ARTIFACT.toString(), "-Xmx256m");
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // The quick compiler alone starts sooner, and no test runs long enough to gain from the other.
        return List.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m", "-jar", ARTIFACT.toString());
    }

    public Server awaitReady() {
        await().atMost(Duration.ofSeconds(90))
                .failFast(() -> assertThat(process.isAlive()).as(this::log).isTrue())
                .ignoreExceptionsInstanceOf(UncheckedIOException.class)
                .until(() -> management().raw("GET", "/q/health/ready").status() == 200
                        && api().raw("GET", "/q/openapi").status() == 200);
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

    public void signal(String name) throws IOException {
        Commands.signal(name, process.pid());
    }

    /** A client of the port that serves health and metrics. */
    public Api management() {
        return new Api("http://127.0.0.1:" + managementPort, true);
    }

    public String metrics() {
        return management().get("/q/metrics").body();
    }

    /** The value of one series, written as Prometheus does, or 0 before its first use. */
    public double metric(String series) {
        return metrics()
                .replace(",}", "}")
                .lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .sum();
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
        try {
            if (process != null && process.isAlive()) {
                assertThat(metrics()).doesNotContainPattern(PLAY_ID);
            }
        } finally {
            kill();
        }
        assertThat(log()).doesNotContainPattern(PLAY_ID).doesNotContain("OutOfMemoryError");
    }
}
