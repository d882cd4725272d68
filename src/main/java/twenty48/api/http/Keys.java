package twenty48.api.http;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.InvalidInput;
import twenty48.identity.Key;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;

/** Reads the key of the request whose resource method is running. */
public final class Keys {
    /** The name of the spec's security scheme. */
    public static final String SCHEME = "Key";

    static final String HEADER = "Twenty48-Key";
    private static final Pattern FORM = Pattern.compile(Key.FORM);

    private Keys() {}

    public static @Nullable Key optional() {
        String secret = CurrentRequestManager.get()
                .unwrap(RoutingContext.class)
                .request()
                .getHeader(HEADER);
        return secret == null ? null : new Key(secret);
    }

    public static Key required() {
        Key key = optional();
        if (key == null) {
            throw new Refusal(Reason.KEY_REQUIRED);
        }
        return key;
    }

    /** Never repeats the value, which may be a secret with one slip in it. */
    static void check(HttpServerRequest request) {
        List<String> given = request.headers().getAll(HEADER);
        if (given.size() > 1) {
            throw new InvalidInput(HEADER, "is given twice; keep one");
        }
        if (!given.isEmpty() && !FORM.matcher(given.get(0)).matches()) {
            throw new InvalidInput(HEADER, "must have 32 to 256 visible ASCII characters and no space, such as a UUID");
        }
    }
}
