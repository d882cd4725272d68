package twenty48.api.http.out;

import jakarta.ws.rs.core.HttpHeaders;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;

/** A game's version as an entity tag. */
public final class ETags {
    private ETags() {}

    public static <T> RestResponse<T> ok(Game game, T body) {
        return tagged(RestResponse.ResponseBuilder.ok(body), game).build();
    }

    public static <T> RestResponse.ResponseBuilder<T> tagged(RestResponse.ResponseBuilder<T> response, Game game) {
        return response.header(HttpHeaders.ETAG, of(game));
    }

    /** Makes the body only if the client lacks this version, or may have it from a deleted game with the same ID. */
    public static <T> RestResponse<T> unlessCached(
            @Nullable String ifNoneMatch, Game game, Predicate<Game> mayHaveReusedId, Supplier<T> body) {
        return matches(ifNoneMatch, game) && !mayHaveReusedId.test(game)
                ? tagged(RestResponse.ResponseBuilder.<T>notModified(), game).build()
                : ok(game, body.get());
    }

    /** Accepts the weak form too, which is what proxies make of the tag when they compress. */
    private static boolean matches(@Nullable String ifNoneMatch, Game game) {
        Set<String> current = Set.of("*", of(game), "W/" + of(game));
        return ifNoneMatch != null
                && Stream.of(ifNoneMatch.split(",")).map(String::strip).anyMatch(current::contains);
    }

    private static String of(Game game) {
        return "\"" + game.version() + "\"";
    }
}
