package twenty48.api.http;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import io.vertx.core.MultiMap;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.List;
import twenty48.Settings;
import twenty48.api.problem.Problem;
import twenty48.game.Reason;
import twenty48.game.Refusal;

/** Puts our handlers in front of the framework's, whose refusals have no body and whose logs show paths. */
@Singleton
final class Pipeline {
    private static final int BEFORE_CORS = -400;

    /** After CORS, so that errors carry its headers, and before the framework's own limit on bodies. */
    private static final int AFTER_CORS = -100;

    void install(@Observes Router router, Problems problems, Origins origins, Settings settings) {
        router.route().order(BEFORE_CORS).handler(origins).failureHandler(problems::sendFailure);
        if (settings.rateLimitPerSecond() > 0) {
            router.route("/v1/*").order(AFTER_CORS).handler(new RateLimit(settings.rateLimitPerSecond()));
        }
        router.route().order(AFTER_CORS + 1).handler(Pipeline::prepare);
        for (int status : List.of(400, 404, 405)) {
            router.errorHandler(status, context -> problems.send(context, Problems.ofFramework(status)));
        }
    }

    private static void prepare(RoutingContext context) {
        MultiMap headers = context.request().headers();
        // Bodies are JSON whatever they claim, so that a bare curl -d works.
        headers.set(HttpHeaders.CONTENT_TYPE, APPLICATION_JSON);
        // Generated clients pick an operation's only JSON type, which for a picture is that of its errors.
        if (Problem.MEDIA_TYPE.equalsIgnoreCase(headers.get(HttpHeaders.ACCEPT))) {
            headers.remove(HttpHeaders.ACCEPT);
        }
        if (Upload.declaredLength(context.request()) > Upload.MAX_BYTES) {
            context.fail(Upload.abandon(context, new Refusal(Reason.BODY_TOO_LARGE)));
        } else {
            context.next();
        }
    }
}
