package twenty48.play;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.config.Config;

/** Stops start-up on a limit that would refuse everything, which would otherwise show only at the first request. */
final class LimitsCheck {
    private static final List<String> LIMITS =
            List.of("MAX_WAITING_WRITES", "MAX_WAITING_HEAVY_WORK", "HEAVY_THREADS", "MAX_STREAMS");

    void check(@Observes @Priority(0) StartupEvent event, Config config) {
        for (String limit : LIMITS) {
            String property = "twenty48." + limit.toLowerCase(Locale.ROOT).replace('_', '-');
            if (config.getOptionalValue(property, Integer.class).orElse(1) < 1) {
                throw new ConfigurationException("TWENTY48_" + limit + " must be at least 1.");
            }
        }
    }
}
