package twenty48.api.pictures;

import static twenty48.game.Reason.GAME_NOT_FOUND;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import twenty48.api.http.IgnoresQuery;
import twenty48.api.http.RunsIn;
import twenty48.api.http.Tickets;
import twenty48.api.problem.Refuses;
import twenty48.game.GameId;
import twenty48.play.GamePlay;
import twenty48.play.admission.Lane;

@Path("/v1/games")
@Tag(name = "Watch")
public final class PictureResource {
    private final GamePlay games;

    PictureResource(GamePlay games) {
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
    @Refuses(GAME_NOT_FOUND)
    @RunsIn(Lane.HISTORY)
    public String svg(@Parameter(ref = "GameId") @PathParam("id") String id) {
        return BoardSvg.of(games.getForPicture(Tickets.current(), GameId.parse(id)));
    }
}
