package twenty48.api.http;

import io.quarkus.vertx.VertxOptionsCustomizer;
import io.vertx.core.VertxOptions;
import jakarta.inject.Singleton;
import java.util.OptionalInt;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Leaves a processor to the writer, for which every move waits, unless the operator has set the number of loops. */
@Singleton
final class EventLoops implements VertxOptionsCustomizer {
    private final OptionalInt configured;

    EventLoops(@ConfigProperty(name = "quarkus.vertx.event-loops-pool-size") OptionalInt configured) {
        this.configured = configured;
    }

    @Override
    public void accept(VertxOptions options) {
        int spare = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        options.setEventLoopPoolSize(configured.orElse(Math.min(spare, options.getEventLoopPoolSize())));
    }
}
