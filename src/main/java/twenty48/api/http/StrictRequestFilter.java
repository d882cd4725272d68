package twenty48.api.http;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import twenty48.api.input.StrictJson;
import twenty48.api.problem.InvalidInput;

/** Makes sure that a misspelt or misplaced parameter of one operation never passes silently. */
record StrictRequestFilter(List<String> parameters, boolean ignoresQuery, boolean takesBody)
        implements ContainerRequestFilter {
    private static final String CACHE_BUSTER = "_";

    @Override
    public void filter(ContainerRequestContext request) {
        ResteasyReactiveRequestContext rest = CurrentRequestManager.get();
        RoutingContext context = rest.unwrap(RoutingContext.class);
        context.response().putHeader(HttpHeaders.CACHE_CONTROL, "no-cache");
        if (context.request().headers().contains(HttpHeaders.IF_MATCH)) {
            throw new InvalidInput(HttpHeaders.IF_MATCH, "is not supported; use the query parameter expectedVersion");
        }
        if (context.request().path().indexOf(';') >= 0) {
            throw new InvalidInput("path", "must not contain a semicolon; parameters follow a question mark");
        }
        // The framework's own view of the query hides empty values and ignores letter case.
        String query = context.request().query();
        if (query != null && !ignoresQuery) {
            new QueryStringDecoder(query, false).parameters().forEach(this::check);
        }
        if (Upload.declaredLength(context.request()) == 0) {
            request.setEntityStream(InputStream.nullInputStream());
            return;
        }
        rest.suspend();
        Upload.read(rest, context)
                .thenAccept(body -> {
                    if (takesBody) {
                        request.setEntityStream(new ByteArrayInputStream(body));
                    } else {
                        StrictJson.requireNoFields(body);
                    }
                    rest.resume();
                })
                .exceptionally(failure -> {
                    rest.resume(failure.getCause(), true);
                    return null;
                });
    }

    private void check(String name, List<String> values) {
        if (name.equals(CACHE_BUSTER)) {
            return;
        }
        if (!parameters.contains(name)) {
            String known = parameters.isEmpty() ? "none" : String.join(", ", parameters);
            throw new InvalidInput(
                    InvalidInput.quote(name), "is not a query parameter of this route, which takes " + known);
        }
        if (values.size() > 1) {
            throw new InvalidInput(name, "is given twice; keep one");
        }
        if (values.get(0).isEmpty()) {
            throw new InvalidInput(name, "is empty; give it a value or leave it out");
        }
    }
}
