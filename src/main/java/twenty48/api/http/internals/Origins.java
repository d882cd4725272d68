package twenty48.api.http.internals;

import io.quarkus.vertx.http.runtime.VertxHttpConfig;
import io.quarkus.vertx.http.runtime.cors.CORSFilter;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;

/** Refuses an origin that the operator has not allowed before the framework's CORS filter can, which gives no reason. */
@Singleton
public final class Origins implements Handler<RoutingContext> {
    private final List<String> listed;
    private final List<Pattern> patterns;

    Origins(VertxHttpConfig http) {
        listed = http.cors().enabled() ? http.cors().origins().orElse(List.of()) : List.of("*");
        patterns = CORSFilter.parseAllowedOriginsRegex(Optional.of(listed));
    }

    @Override
    public void handle(RoutingContext context) {
        // The filter repeats the request's origin in the answer, so a cache must keep one answer for each.
        context.response().putHeader(HttpHeaders.VARY, HttpHeaders.ORIGIN);
        String origin = context.request().getHeader(HttpHeaders.ORIGIN);
        if (origin == null
                || listed.contains("*")
                || listed.contains(origin)
                || CORSFilter.isOriginAllowedByRegex(patterns, origin)
                || isOwn(origin, context)) {
            context.next();
        } else {
            context.fail(new Refusal(Reason.ORIGIN_NOT_ALLOWED));
        }
    }

    private static boolean isOwn(String origin, RoutingContext context) {
        String own = context.request().absoluteURI();
        return own != null && withoutDefaultPort(own).startsWith(withoutDefaultPort(origin + "/"));
    }

    private static String withoutDefaultPort(String uri) {
        return uri.replaceFirst("^(?:(http://[^/]*):80|(https://[^/]*):443)/", "$1$2/");
    }
}
