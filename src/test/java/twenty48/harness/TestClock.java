package twenty48.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;

/** The time of a server that has been given this file. It is the real time until it is set. */
public record TestClock(Path file) {
    public static final String SETTING = "twenty48.test-clock";

    public static TestClock fresh() {
        TestClock clock = new TestClock(Processes.folder("clock").resolve("now"));
        clock.release();
        return clock;
    }

    /** Stops the clock at this instant. */
    public void set(Instant now) {
        write(now.toString());
    }

    public void release() {
        write("");
    }

    private void write(String text) {
        try {
            Files.move(Files.writeString(file.resolveSibling("next"), text), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
