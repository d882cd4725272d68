package twenty48.api.contests;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static twenty48.outcome.Reason.CONTEST_NOT_FOUND;
import static twenty48.outcome.Reason.NOT_FOUND;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import twenty48.api.http.RunsIn;
import twenty48.api.http.Tickets;
import twenty48.api.input.Input;
import twenty48.api.problem.Refuses;
import twenty48.identity.ContestId;
import twenty48.play.Standings;
import twenty48.play.admission.Lane;

@Path("/v1/contests")
@Tag(name = "Contests")
@Produces(APPLICATION_JSON)
@RunsIn(Lane.HISTORY)
public final class StandingResource {
    private final Standings standings;

    StandingResource(Standings standings) {
        this.standings = standings;
    }

    @GET
    @Path("{id}/standings")
    @Operation(operationId = "getStandings", summary = "Read the standings", description = """
            Lists each player's best game in a round, as of their last acknowledged move. Pages are not a snapshot: a \
            player who scores meanwhile may be missed.""")
    @APIResponse(responseCode = "200", description = "The round, and a page of its table.")
    @Refuses({CONTEST_NOT_FOUND, NOT_FOUND})
    public StandingsJson page(
            @Parameter(ref = "ContestId") @PathParam("id") String id,
            @Parameter(ref = "RoundNumber") @QueryParam("round") @Nullable String round,
            @Parameter(ref = "Limit") @QueryParam("limit") @Nullable String limit,
            @Parameter(ref = "Cursor") @QueryParam("cursor") @Nullable String cursor) {
        Integer number = ContestInput.round(round);
        return StandingsJson.of(standings.page(
                Tickets.current(),
                ContestId.parse(id),
                number,
                ContestInput.cursor(cursor, number),
                Input.limit(limit)));
    }

    @GET
    @Path("{id}/standings/{playerId}")
    @Operation(
            operationId = "getStanding",
            summary = "Find a player's rank",
            description =
                    "Returns one player's row. They have one from the moment that they start a game in the round.")
    @APIResponse(responseCode = "200", description = "The standing.")
    @Refuses({CONTEST_NOT_FOUND, NOT_FOUND})
    public StandingJson one(
            @Parameter(ref = "ContestId") @PathParam("id") String id,
            @Parameter(ref = "PlayerId") @PathParam("playerId") String playerId,
            @Parameter(ref = "RoundNumber") @QueryParam("round") @Nullable String round) {
        return StandingJson.of(standings.of(
                Tickets.current(), ContestId.parse(id), ContestInput.round(round), ContestInput.player(playerId)));
    }
}
