package twenty48.api.http;

import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import twenty48.api.problem.Rejection;

/** Puts our handlers in front of the framework's, whose refusals have no body and whose logs show paths. */
@Singleton
final class Pipeline {
    /** After CORS, so that errors carry its headers, and before the framework's own limit on bodies. */
    private static final int AFTER_CORS = -100;

    private final Problems problems;
    private final BodyCollector bodies = new BodyCollector();

    Pipeline(Problems problems) {
        this.problems = problems;
    }

    void install(@Observes Router router) {
        router.route().order(AFTER_CORS).handler(bodies).failureHandler(problems::sendFailure);
        for (int status : List.of(400, 404, 405)) {
            router.errorHandler(status, context -> problems.send(context, Rejection.forStatus(status)));
        }
    }
}
