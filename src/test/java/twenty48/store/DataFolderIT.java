package twenty48.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twenty48.harness.Server;

class DataFolderIT {
    @Test
    void aMissingFolderIsCreated(@TempDir Path parent) {
        Path folder = parent.resolve("my games/2048");
        try (Server server = new Server().with("TWENTY48_DATA_DIR", folder).start()) {
            server.api().create("{}");
            assertThat(folder.resolve("twenty48.db")).exists();
        }
    }

    @Test
    void aFolderThatCannotBeWrittenStopsStartUp(@TempDir Path parent) throws IOException {
        // Below a file, because permissions do not stop a test that runs as root.
        Path folder = Files.createFile(parent.resolve("file")).resolve("data");
        try (Server server = new Server().with("TWENTY48_DATA_DIR", folder).launch()) {
            assertThat(server.awaitExit()).isNotZero();
            assertThat(server.log())
                    .contains("The data folder " + folder + " cannot be written", "TWENTY48_DATA_DIR")
                    .doesNotContain("\tat ");
        }
    }
}
