package twenty48.api.positions;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static twenty48.outcome.Reason.GAME_NOT_FOUND;
import static twenty48.outcome.Reason.SEED_STILL_SECRET;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import twenty48.admission.Caller;
import twenty48.admission.Lane;
import twenty48.api.http.in.RunsIn;
import twenty48.api.problem.Refuses;
import twenty48.hint.Effort;
import twenty48.identity.GameId;
import twenty48.play.games.Hints;

@Path("/v1/games")
@Tag(name = "Play")
@Produces(APPLICATION_JSON)
@RunsIn(Lane.HINTS)
public final class GameHintResource {
    private final Hints hints;

    GameHintResource(Hints hints) {
        this.hints = hints;
    }

    @GET
    @Path("{id}/hint")
    @Operation(operationId = "getHint", summary = "Find the best move", description = """
            Searches ahead over all possible spawns, without looking at the seed, and changes nothing. Equal \
            positions get equal answers.""")
    @APIResponse(responseCode = "200", description = "The best direction, and the value of each.")
    @Refuses({GAME_NOT_FOUND, SEED_STILL_SECRET})
    public HintJson hint(
            @Context Caller caller,
            @Parameter(ref = "GameId") @PathParam("id") GameId id,
            @Parameter(ref = "Effort") @QueryParam("effort") @DefaultValue("medium") Effort effort) {
        return HintJson.of(hints.forGame(caller, id, effort));
    }
}
