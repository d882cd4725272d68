package twenty48.api.pictures;

import static twenty48.outcome.Reason.GAME_NOT_FOUND;
import static twenty48.outcome.Reason.SEED_STILL_SECRET;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.headers.Header;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import twenty48.api.http.ETags;
import twenty48.api.http.IgnoresQuery;
import twenty48.api.http.RunsIn;
import twenty48.api.http.Tickets;
import twenty48.api.input.Input;
import twenty48.api.problem.InvalidInput;
import twenty48.api.problem.Refuses;
import twenty48.game.Game;
import twenty48.identity.GameId;
import twenty48.play.GamePlay;
import twenty48.play.Shots;
import twenty48.play.Snapshot;
import twenty48.play.admission.Lane;

@Path("/v1/games")
@Tag(name = "Watch")
public final class PictureResource {
    private final GamePlay games;

    private final Shots shots;

    PictureResource(GamePlay games, Shots shots) {
        this.shots = shots;
        this.games = games;
    }

    @GET
    @Path("{id}/board.txt")
    @Produces(MediaType.TEXT_PLAIN)
    @IgnoresQuery
    @Operation(operationId = "getBoardText", summary = "Show the board as text", description = """
            Draws the board, score and status for a terminal. It is meant for eyes: the layout may change.""")
    @APIResponse(responseCode = "200", description = "The board.")
    @Refuses({GAME_NOT_FOUND, SEED_STILL_SECRET})
    @RunsIn(Lane.SINGLE)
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
    @Refuses({GAME_NOT_FOUND, SEED_STILL_SECRET})
    @RunsIn(Lane.HISTORY)
    public String svg(@Parameter(ref = "GameId") @PathParam("id") String id) {
        return BoardSvg.of(shots.forVectors(Tickets.current(), GameId.parse(id)));
    }

    @GET
    @Path("{id}/board.png")
    @Produces(BoardPng.MEDIA_TYPE)
    @IgnoresQuery
    @Operation(operationId = "getBoardPng", summary = "Show the board in a chat", description = """
            Draws the same picture in the format that chat apps accept, at most 1,024 pixels a side. With `move`, each \
            position has an address of its own, so an old message keeps its picture.""")
    @APIResponse(
            responseCode = "200",
            description = "The board.",
            headers = @Header(name = "ETag", ref = "ETag"),
            content = @Content(schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @APIResponse(responseCode = "304", description = "The game is still at that version.")
    @Refuses({GAME_NOT_FOUND, SEED_STILL_SECRET})
    @RunsIn(Lane.HISTORY)
    public RestResponse<byte[]> png(
            @Parameter(ref = "GameId") @PathParam("id") String id,
            @Parameter(ref = "Move") @QueryParam("move") @Nullable String move,
            @Parameter(ref = "IfNoneMatch") @HeaderParam("If-None-Match") @Nullable String ifNoneMatch) {
        Integer number = move == null ? null : Integer.valueOf(Input.parameter("move", move, 0, Game.MAX_MOVES, 0));
        Snapshot snapshot = shots.forBitmap(Tickets.current(), GameId.parse(id), number)
                .orElseThrow(() -> new InvalidInput("move", "is past the last move; use at most the game's moveCount"));
        return ETags.unlessCached(ifNoneMatch, snapshot.game(), () -> BoardPng.of(snapshot));
    }
}
