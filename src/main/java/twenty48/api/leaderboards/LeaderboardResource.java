package twenty48.api.leaderboards;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static twenty48.game.Reason.GAME_NOT_FOUND;
import static twenty48.game.Reason.NOT_FOUND;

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
import twenty48.game.GameId;
import twenty48.game.Refusal;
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
            @Parameter(ref = "LeaderboardLimit") @QueryParam("limit") @Nullable String limit,
            @Parameter(ref = "Cursor") @QueryParam("cursor") @Nullable String cursor) {
        return LeaderboardJson.of(leaderboards.page(
                LeaderboardInput.table(name, rows, columns),
                LeaderboardInput.since(since),
                Cursors.read(cursor),
                Input.parameter("limit", limit, 1, Leaderboards.MAX_PAGE, 20)));
    }

    @GET
    @Path("{name}/entries/{watchId}")
    @Operation(operationId = "getLeaderboardEntry", summary = "Find a game's rank", description = """
            Returns one game's entry with its all-time rank among games of its board size. A game has one once it is \
            over or resigned, if it is ranked and a move was made.""")
    @APIResponse(responseCode = "200", description = "The entry.")
    @Refuses({GAME_NOT_FOUND, NOT_FOUND})
    public LeaderboardEntry entry(
            @Parameter(ref = "LeaderboardName") @PathParam("name") String name,
            @Parameter(ref = "WatchId") @PathParam("watchId") String watchId) {
        return leaderboards
                .rankOf(Tickets.current(), LeaderboardInput.name("name", name), GameId.parse(watchId))
                .map(LeaderboardEntry::of)
                .orElseThrow(
                        () -> new Refusal(
                                NOT_FOUND,
                                "This game has no entry on this leaderboard. A ranked game gets one when it ends, if a move was made."));
    }
}
