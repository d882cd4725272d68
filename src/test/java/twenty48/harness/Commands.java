package twenty48.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs other programs. */
public final class Commands {
    private Commands() {}

    /** Waits for the program, which must succeed, and returns what it printed. */
    public static String run(List<String> command) throws IOException {
        Path output = Scratch.folder("command").resolve("output");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        int status = process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
        assertThat(status)
                .as("%s printed %s", command, Files.readString(output))
                .isZero();
        return Files.readString(output);
    }

    static void signal(String name, long pid) throws IOException {
        run(List.of("sh", "-c", "kill -s " + name + " " + pid));
    }
}
