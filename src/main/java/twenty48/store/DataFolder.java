package twenty48.store;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** Prepares the SQLite folder. It hooks into Flyway's set-up because that comes before the first connection. */
@Singleton
final class DataFolder implements FlywayConfigurationCustomizer {
    private final Path folder;

    DataFolder(@ConfigProperty(name = "twenty48.data-dir") String folder) {
        this.folder = Path.of(folder).toAbsolutePath();
    }

    @Override
    public void customize(FluentConfiguration configuration) {
        try {
            Files.createDirectories(folder);
            Files.delete(Files.createTempFile(folder, "probe", null));
            Path database = folder.resolve("twenty48.db");
            if (Files.exists(database) && !Files.isWritable(database)) {
                throw new IOException(database + " is read-only");
            }
        } catch (IOException e) {
            throw new ConfigurationException("The data folder " + folder + " cannot be written (" + e
                    + "). Set TWENTY48_DATA_DIR to a folder that this user can write to.");
        }
    }
}
