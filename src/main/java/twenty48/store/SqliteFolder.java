package twenty48.store;

import io.quarkus.arc.profile.UnlessBuildProfile;
import io.quarkus.flyway.FlywayConfigurationCustomizer;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** Prepares the data folder, or stops start-up with advice. Flyway's set-up is the last hook before it is used. */
@Singleton
@UnlessBuildProfile("postgres")
final class SqliteFolder implements FlywayConfigurationCustomizer {
    private final String url;
    private final String sqliteUrl;
    private final Path folder;

    SqliteFolder(
            @ConfigProperty(name = "quarkus.datasource.jdbc.url") String url,
            @ConfigProperty(name = "twenty48.sqlite-url") String sqliteUrl,
            @ConfigProperty(name = "twenty48.data-dir") String folder) {
        this.url = url;
        this.sqliteUrl = sqliteUrl;
        this.folder = Path.of(folder).toAbsolutePath();
    }

    @Override
    public void customize(FluentConfiguration configuration) {
        // Even another SQLite URL is refused, as ours carries the settings that make writes durable.
        if (!url.equals(sqliteUrl)) {
            throw new ConfigurationException("This build stores games in SQLite, in the folder TWENTY48_DATA_DIR. Unset"
                    + " QUARKUS_DATASOURCE_JDBC_URL, or for PostgreSQL, build with -Ppostgres.");
        }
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
