package twenty48.api.history;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static twenty48.outcome.Reason.GAME_NOT_FOUND;
import static twenty48.outcome.Reason.SEED_STILL_SECRET;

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
import twenty48.api.problem.InvalidInput;
import twenty48.api.problem.Refuses;
import twenty48.game.Game;
import twenty48.identity.GameId;
import twenty48.play.HistoryLookup;
import twenty48.play.admission.Lane;

@Path("/v1/games")
@Tag(name = "History")
@Produces(APPLICATION_JSON)
@RunsIn(Lane.HISTORY)
public final class HistoryResource {
    private final HistoryLookup histories;

    HistoryResource(HistoryLookup histories) {
        this.histories = histories;
    }

    @GET
    @Path("{id}/moves")
    @Operation(operationId = "getHistory", summary = "Step through the moves", description = """
            Returns a page of moves, each with its tile paths, spawn and grid. Pages of large boards hold fewer than \
            `limit`, so follow `nextAfter`. Moves that were undone are gone.""")
    @APIResponse(responseCode = "200", description = "A page of moves.")
    @Refuses({GAME_NOT_FOUND, SEED_STILL_SECRET})
    public HistoryJson history(
            @Parameter(ref = "GameId") @PathParam("id") String id,
            @Parameter(ref = "After") @QueryParam("after") @Nullable String after,
            @Parameter(ref = "HistoryLimit") @QueryParam("limit") @Nullable String limit) {
        return histories
                .page(
                        Tickets.current(),
                        GameId.parse(id),
                        Input.parameter("after", after, 0, Game.MAX_MOVES, 0),
                        Input.parameter("limit", limit, 1, HistoryLookup.MAX_PAGE, 100))
                .map(HistoryJson::of)
                .orElseThrow(
                        () -> new InvalidInput("after", "is past the last move; use at most the game's moveCount"));
    }

    @GET
    @Path("{id}/replay")
    @Operation(operationId = "getReplay", summary = "Export a game", description = """
            Returns all that it takes to play the game again. Posted unchanged to `/v1/games` on any server, it makes \
            a casual game in the same position with the same history. A resignation is not part of it.""")
    @APIResponse(responseCode = "200", description = "The seed, rules and moves.")
    @Refuses({GAME_NOT_FOUND, SEED_STILL_SECRET})
    public Replay replay(@Parameter(ref = "GameId") @PathParam("id") String id) {
        return Replay.of(histories.whole(Tickets.current(), GameId.parse(id)));
    }
}
