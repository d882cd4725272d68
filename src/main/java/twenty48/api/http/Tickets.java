package twenty48.api.http;

import io.vertx.ext.web.RoutingContext;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import twenty48.play.admission.Admission;
import twenty48.play.admission.Ticket;

/** Keeps each request's {@link Ticket} with it. */
public final class Tickets {
    private static final String KEY = Ticket.class.getName();

    private Tickets() {}

    /** The ticket of the request whose resource method is running. */
    public static Ticket current() {
        return of(CurrentRequestManager.get().unwrap(RoutingContext.class));
    }

    static Ticket of(RoutingContext context) {
        return context.get(KEY);
    }

    static boolean has(RoutingContext context) {
        return context.get(KEY) != null;
    }

    static void issue(RoutingContext context, Admission admission) {
        Ticket ticket = admission.admit(context.request().remoteAddress().host());
        context.put(KEY, ticket).addEndHandler(ended -> ticket.end());
    }
}
