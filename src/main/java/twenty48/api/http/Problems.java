package twenty48.api.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jboss.resteasy.reactive.server.UnwrapException;
import twenty48.api.problem.ProblemType;
import twenty48.api.problem.Rejection;
import twenty48.api.response.Problem;
import twenty48.game.IllegalMove;
import twenty48.game.Refusal;
import twenty48.store.StorageUnavailable;

/** Turns every failure into a Problem, inside and outside the resources. */
@Singleton
@UnwrapException(CompletionException.class)
public final class Problems {
    private static final Logger LOG = Logger.getLogger(Problems.class);
    private static final String RETRY_AFTER_SECONDS = "1";

    private final ObjectMapper mapper;

    Problems(ObjectMapper mapper) {
        this.mapper = mapper;
    }

    @ServerExceptionMapper
    public RestResponse<Problem> toResponse(Throwable failure) {
        Problem problem = describe(failure);
        RestResponse.ResponseBuilder<Problem> response =
                RestResponse.ResponseBuilder.<Problem>create(problem.status()).entity(problem);
        headers(problem).forEach(response::header);
        return response.build();
    }

    void sendFailure(RoutingContext context) {
        Throwable failure = context.failure();
        send(
                context,
                failure == null || context.statusCode() < 500 ? Rejection.forStatus(context.statusCode()) : failure);
    }

    void send(RoutingContext context, Throwable failure) {
        HttpServerResponse response = context.response();
        if (response.closed() || response.headWritten()) {
            return;
        }
        if (!context.request().isEnded()) {
            // Discards the rest of the body, because a client that is stalled in sending may never read the answer.
            context.request().handler(discarded -> {}).endHandler(null).resume();
        }
        Problem problem = describe(failure);
        headers(problem).forEach(response::putHeader);
        try {
            response.setStatusCode(problem.status()).end(Buffer.buffer(mapper.writeValueAsBytes(problem)));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Problem describe(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return Problem.of(refusal);
        }
        if (failure instanceof Rejection rejection) {
            return Problem.of(rejection);
        }
        if (failure instanceof IllegalMove move) {
            return Problem.of(Rejection.of(move));
        }
        if (failure instanceof WebApplicationException e && e.getResponse().getStatus() < 500) {
            return Problem.of(Rejection.forStatus(e.getResponse().getStatus()));
        }
        if (failure instanceof StorageUnavailable) {
            return Problem.of(Rejection.forStatus(503));
        }
        // The only I/O that throws this is with the client, which has left and is no fault of ours.
        boolean clientLeft = failure instanceof IOException && !(failure instanceof JsonProcessingException);
        LOG.log(clientLeft ? Logger.Level.DEBUG : Logger.Level.ERROR, "A request failed unexpectedly", failure);
        return Problem.of(Rejection.forStatus(500));
    }

    private static Map<String, String> headers(Problem problem) {
        return ProblemType.isTemporary(problem.status())
                ? Map.of(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE, HttpHeaders.RETRY_AFTER, RETRY_AFTER_SECONDS)
                : Map.of(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE);
    }
}
