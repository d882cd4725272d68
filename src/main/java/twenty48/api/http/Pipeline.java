package twenty48.api.http;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import twenty48.api.problem.Rejection;

/** Puts our handlers in front of the framework's, whose refusals have no body and whose logs show paths. */
@Singleton
final class Pipeline {
    /** After CORS, so that errors carry its headers, and before the framework's own limit on bodies. */
    private static final int AFTER_CORS = -100;

    private final Problems problems;
    private final MeterRegistry registry;
    private final int requestsPerSecond;

    Pipeline(
            Problems problems,
            MeterRegistry registry,
            @ConfigProperty(name = "twenty48.rate-limit-per-second") int requestsPerSecond) {
        if (requestsPerSecond < 0) {
            throw new ConfigurationException("TWENTY48_RATE_LIMIT_PER_SECOND must be positive, or 0 for no limit.");
        }
        this.problems = problems;
        this.registry = registry;
        this.requestsPerSecond = requestsPerSecond;
    }

    void install(@Observes Router router) {
        router.route().order(AFTER_CORS).handler(new RequestMetrics(registry)).failureHandler(problems::sendFailure);
        if (requestsPerSecond > 0) {
            router.route("/v1/*").order(AFTER_CORS + 1).handler(new RateLimit(requestsPerSecond));
        }
        router.route().order(AFTER_CORS + 2).handler(new BodyCollector());
        for (int status : List.of(400, 404, 405)) {
            router.errorHandler(status, context -> problems.send(context, Rejection.forStatus(status)));
        }
    }
}
