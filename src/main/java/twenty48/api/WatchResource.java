package twenty48.api;

import static twenty48.api.problem.ProblemType.GAME_NOT_FOUND;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.common.annotation.Blocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import twenty48.api.http.IgnoresQuery;
import twenty48.api.problem.Refuses;
import twenty48.api.response.BoardSvg;
import twenty48.api.response.BoardText;
import twenty48.game.GameId;
import twenty48.play.Games;
import twenty48.play.Watchers;

@Path("/v1/games")
@Tag(name = "Watch")
public final class WatchResource {
    private final Games games;
    private final Watchers watchers;
    private final ObjectMapper mapper;

    WatchResource(Games games, Watchers watchers, ObjectMapper mapper) {
        this.watchers = watchers;
        this.mapper = mapper;
        this.games = games;
    }

    @GET
    @Path("{id}/board.txt")
    @Produces(MediaType.TEXT_PLAIN)
    @IgnoresQuery
    @Operation(operationId = "getBoardText", summary = "Show the board as text", description = """
            Draws the board, score and status for a terminal. It is meant for eyes: the layout may change.""")
    @APIResponse(responseCode = "200", description = "The board.")
    @Refuses(GAME_NOT_FOUND)
    public String text(@Parameter(ref = "GameId") @PathParam("id") String id) {
        return BoardText.of(games.get(GameId.parse(id)));
    }

    @GET
    @Path("{id}/board.svg")
    @Produces(BoardSvg.MEDIA_TYPE)
    @IgnoresQuery
    @Operation(operationId = "getBoardSvg", summary = "Show the board as a picture", description = """
            Draws the board, score and status as a self-contained image. Embed it by the `watchId`. It is meant for \
            eyes: the layout may change.""")
    @APIResponse(
            responseCode = "200",
            description = "The board.",
            content = @Content(schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @Refuses(GAME_NOT_FOUND)
    public String svg(@Parameter(ref = "GameId") @PathParam("id") String id) {
        return BoardSvg.of(games.get(GameId.parse(id)));
    }

    @GET
    @Path("{id}/events")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Blocking
    @Operation(operationId = "watchGame", summary = "Follow a game live", description = """
            Streams server-sent events. Event `game` has the version as its id and the Game as its data: first the \
            present state, then changes within a second. Versions may be skipped, but the last always arrives. Event \
            `deleted` closes the stream. Use `EventSource` or `curl -N`; this page shows only the first event.""")
    @APIResponse(
            responseCode = "200",
            description = "The stream.",
            content = @Content(schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @Refuses(GAME_NOT_FOUND)
    public CompletionStage<Void> events(
            @Parameter(ref = "GameId") @PathParam("id") String id, @Context RoutingContext context) {
        GameId gameId = GameId.parse(id);
        return new EventStream(context, mapper, gameId).follow(watchers, games.get(gameId));
    }
}
