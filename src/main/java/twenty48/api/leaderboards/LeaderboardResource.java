package twenty48.api.leaderboards;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static twenty48.outcome.Reason.GAME_NOT_FOUND;
import static twenty48.outcome.Reason.KEY_REQUIRED;
import static twenty48.outcome.Reason.NOT_FOUND;
import static twenty48.outcome.Reason.NOT_OWNER;
import static twenty48.outcome.Reason.SEED_STILL_SECRET;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import twenty48.api.http.Keys;
import twenty48.api.http.RunsIn;
import twenty48.api.http.Tickets;
import twenty48.api.input.Input;
import twenty48.api.problem.Refuses;
import twenty48.identity.GameId;
import twenty48.play.Leaderboards;
import twenty48.play.admission.Lane;

@Path("/v1/leaderboards")
@Tag(name = "Leaderboards")
@Produces(APPLICATION_JSON)
@RunsIn(Lane.HISTORY)
public final class LeaderboardResource {
    private final Leaderboards leaderboards;

    LeaderboardResource(Leaderboards leaderboards) {
        this.leaderboards = leaderboards;
    }

    @GET
    @Path("{name}")
    @Operation(operationId = "getLeaderboard", summary = "Read a leaderboard", description = """
            Lists the finished ranked games of one name and board size. An unused name is an empty table. For the \
            next page, repeat the request with `nextCursor` as its `cursor`.""")
    @APIResponse(responseCode = "200", description = "A page of entries, ranked within `since`.")
    public LeaderboardJson page(
            @Parameter(ref = "LeaderboardName") @PathParam("name") String name,
            @Parameter(ref = "Rows") @QueryParam("rows") @Nullable String rows,
            @Parameter(ref = "Columns") @QueryParam("columns") @Nullable String columns,
            @Parameter(ref = "Since") @QueryParam("since") @Nullable String since,
            @Parameter(ref = "Limit") @QueryParam("limit") @Nullable String limit,
            @Parameter(ref = "Cursor") @QueryParam("cursor") @Nullable String cursor) {
        return LeaderboardJson.of(leaderboards.page(
                LeaderboardInput.table(name, rows, columns),
                since == null ? null : Input.instant("since", since),
                LeaderboardInput.cursor(cursor),
                Input.limit(limit)));
    }

    @GET
    @Path("{name}/entries/{watchId}")
    @Operation(operationId = "getLeaderboardEntry", summary = "Find a game's rank", description = """
            Returns one game's entry with its all-time rank among games of its board size. A game has one once it is \
            over or resigned, if it is ranked and a move was made.""")
    @APIResponse(responseCode = "200", description = "The entry.")
    @Refuses({GAME_NOT_FOUND, NOT_FOUND, SEED_STILL_SECRET})
    public LeaderboardEntry entry(
            @Parameter(ref = "LeaderboardName") @PathParam("name") String name,
            @Parameter(ref = "WatchId") @PathParam("watchId") String watchId) {
        return LeaderboardEntry.of(
                leaderboards.rankOf(Tickets.current(), LeaderboardInput.name("name", name), GameId.parse(watchId)));
    }

    @DELETE
    @Produces(MediaType.WILDCARD)
    @Path("{name}/entries/{watchId}")
    @Operation(
            operationId = "deleteLeaderboardEntry",
            summary = "Remove an entry, as the operator",
            description =
                    "Deletes the entry's game, for good. It takes the key that the server has in `TWENTY48_ADMIN_KEY`.")
    @SecurityRequirement(name = Keys.SCHEME)
    @APIResponse(responseCode = "204", description = "The entry and its game are gone.")
    @Refuses({KEY_REQUIRED, NOT_OWNER, GAME_NOT_FOUND, NOT_FOUND, SEED_STILL_SECRET})
    public CompletionStage<Void> remove(
            @Parameter(ref = "LeaderboardName") @PathParam("name") String name,
            @Parameter(ref = "WatchId") @PathParam("watchId") String watchId) {
        return leaderboards.remove(
                Tickets.current(), Keys.required(), LeaderboardInput.name("name", name), GameId.parse(watchId));
    }
}
