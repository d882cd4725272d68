package twenty48.mcp;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static java.util.Objects.requireNonNullElse;

import io.modelcontextprotocol.spec.McpSchema;
import jakarta.validation.Valid;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import twenty48.admission.Caller;
import twenty48.admission.Lane;
import twenty48.api.http.in.RunsIn;
import twenty48.api.problem.InvalidInput;

/** Streamable HTTP with no session. It is a resource like any other, so the same limits and CORS apply. */
@Path("/mcp")
@Produces(APPLICATION_JSON)
@RunsIn(value = Lane.SINGLE, answerKiB = 32)
public class McpResource {
    private static final String VERSION_HEADER = "MCP-Protocol-Version";

    private final Protocol protocol;

    McpResource(Protocol protocol) {
        this.protocol = protocol;
    }

    /** Notifications are accepted and ignored, as the server keeps nothing between requests. */
    @POST
    @Operation(operationId = "mcp", hidden = true)
    public CompletionStage<RestResponse<McpSchema.JSONRPCResponse>> receive(
            @Context Caller caller, @HeaderParam(VERSION_HEADER) @Nullable String version, @Valid RpcMessage message) {
        if (version != null && !protocol.protocolVersions().contains(version)) {
            throw new InvalidInput(VERSION_HEADER, "must be one of " + String.join(", ", protocol.protocolVersions()));
        }
        Object id = message.id();
        if (id == null) {
            return CompletableFuture.completedFuture(RestResponse.accepted());
        }
        if (!(id instanceof String || id instanceof Integer || id instanceof Long)) {
            throw new InvalidInput("id", "must be a string or an integer");
        }
        return protocol.answer(
                        caller,
                        new McpSchema.JSONRPCRequest(
                                message.method(), id, requireNonNullElse(message.params(), Map.of())))
                .thenApply(RestResponse::ok);
    }
}
