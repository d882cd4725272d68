package twenty48.api.http;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;

/** What a cache may do with an answer, be it a success or an error. */
final class Caching {
    private Caching() {}

    /** Every key's answers under {@code /v1/me} share one address, and hold play IDs. */
    static void declare(RoutingContext context) {
        context.response()
                .putHeader(
                        HttpHeaders.CACHE_CONTROL,
                        context.request().path().startsWith("/v1/me") ? "no-store" : "no-cache");
    }
}
