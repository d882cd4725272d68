package twenty48.api.http;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.vertx.core.Handler;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/**
 * Times requests by route template. It stands in for the framework's binder, which tags unmatched and reset requests
 * with their raw paths, and those hold play IDs. Here no tag ever comes from the request's text.
 */
final class RequestMetrics implements Handler<RoutingContext> {
    /** An operation, as its resource method declares it. */
    record Route(String method, String template) {}

    private record Key(Route route, int status) {}

    private static final Route OTHER = new Route("other", "other");
    private static final String ROUTE = Route.class.getName();

    /** The customary status of a request whose client left before the answer. */
    private static final int CLIENT_GONE = 499;

    private static final Duration[] BUCKETS =
            LongStream.of(5, 25, 100, 500, 2_500).mapToObj(Duration::ofMillis).toArray(Duration[]::new);

    private final MeterRegistry registry;
    private final Map<Key, Timer> timers = new ConcurrentHashMap<>();

    RequestMetrics(MeterRegistry registry) {
        this.registry = registry;
    }

    static void matched(RoutingContext context, Route route) {
        context.put(ROUTE, route);
    }

    @Override
    public void handle(RoutingContext context) {
        long start = System.nanoTime();
        context.addEndHandler(end -> {
            Key key = new Key(
                    context.get(ROUTE, OTHER),
                    end.succeeded() ? context.response().getStatusCode() : CLIENT_GONE);
            timers.computeIfAbsent(key, this::register).record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
        });
        context.next();
    }

    private Timer register(Key key) {
        return Timer.builder("http.server.requests")
                .tags("method", key.route().method(), "uri", key.route().template(), "status", "" + key.status())
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }
}
