package twenty48.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import twenty48.api.request.PreviewRequest;
import twenty48.api.response.Preview;

@Path("/v1/positions")
@Tag(name = "Positions")
@Produces(APPLICATION_JSON)
public final class PositionResource {
    @POST
    @Path("preview")
    @Operation(operationId = "previewPosition", summary = "Try all four directions", description = """
            Shows what each direction would do to a grid. Nothing is stored and nothing spawns, so a bot can look \
            ahead without knowing a rule.""")
    @APIResponse(responseCode = "200", description = "The four outcomes.")
    public Preview preview(PreviewRequest body) {
        return Preview.of(body.toBoard(), body.toMerge());
    }
}
