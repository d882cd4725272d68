package twenty48.api.http.out;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;

/** What a cache may do with an answer, be it a success or an error. */
public final class Caching {
    private Caching() {}

    /** Under {@code /v1/me} the same URL gives each key its own play IDs, so nothing there may be stored. */
    public static void declare(RoutingContext context) {
        context.response()
                .putHeader(
                        HttpHeaders.CACHE_CONTROL,
                        context.request().path().startsWith("/v1/me") ? "no-store" : "no-cache");
    }
}
