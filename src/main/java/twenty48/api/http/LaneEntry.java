package twenty48.api.http;

import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import java.io.ByteArrayInputStream;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import twenty48.api.input.StrictJson;
import twenty48.api.problem.InvalidInput;
import twenty48.outcome.Refusal;
import twenty48.play.admission.Lane;

/** Carries one request from the event loop, through its upload and its lane's queue, onto a thread of that lane. */
final class LaneEntry implements Executor {
    private final ResteasyReactiveRequestContext rest;
    private final RoutingContext context;
    private final Context eventLoop = Vertx.currentContext();
    private final boolean takesBody;
    private volatile Lane lane;
    private volatile boolean begun;

    LaneEntry(ResteasyReactiveRequestContext rest, RoutingContext context, Lane lane, boolean takesBody) {
        this.rest = rest;
        this.context = context;
        this.lane = lane;
        this.takesBody = takesBody;
    }

    /** Quarkus REST hands the rest of the request to this executor, and again after each asynchronous step. */
    void begin() {
        rest.suspend();
        rest.resume(this);
    }

    @Override
    public void execute(Runnable request) {
        if (!begun) {
            begun = true;
            Upload.read(rest.serverRequest(), context, body -> enter(request, body), refusal -> fail(request, refusal));
        } else if (lane.isForPlayers()) {
            rest.getContextExecutor().execute(request);
        } else {
            // A large answer is written on a worker. Its reserved memory bounds how many do so at once.
            onWorker(request);
        }
    }

    private void enter(Runnable request, byte[] body) {
        lane = lane.forBody(body.length);
        Runnable work = () -> {
            try {
                if (!takesBody && body.length > 0) {
                    StrictJson.requireNoFields(body);
                }
                rest.setInputStream(new ByteArrayInputStream(body));
            } catch (InvalidInput | Refusal e) {
                rest.handleException(e, true);
            }
            request.run();
        };
        if (lane == Lane.MOVES) {
            work.run();
        } else {
            Tickets.of(context).enter(lane, this::onWorker, work, refusal -> fail(request, refusal));
        }
    }

    private void fail(Runnable request, Refusal refusal) {
        rest.getContextExecutor().execute(() -> {
            rest.handleException(refusal, true);
            request.run();
        });
    }

    /** Through the request's own context, which holds its request scope, whichever thread calls. */
    private void onWorker(Runnable work) {
        eventLoop.executeBlocking(Executors.callable(work), false);
    }
}
