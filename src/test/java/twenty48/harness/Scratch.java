package twenty48.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** Folders and ports for the processes that tests start. */
public final class Scratch {
    /** Below the range that the system hands to outgoing connections, so that none takes a stopped server's port. */
    private static final AtomicInteger NEXT_PORT =
            new AtomicInteger(15_000 + (int) (ProcessHandle.current().pid() % 100) * 150);

    private Scratch() {}

    /** The folder outlives the test, for its logs. */
    public static Path folder(String prefix) {
        try {
            return Files.createTempDirectory(Files.createDirectories(Path.of("target/test-runs")), prefix)
                    .toAbsolutePath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(NEXT_PORT.getAndIncrement(), 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException taken) {
            return freePort();
        }
    }
}
