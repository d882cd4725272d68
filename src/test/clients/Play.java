import java.util.UUID;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.GamesApi;
import org.openapitools.client.api.PlayApi;
import org.openapitools.client.model.Game;
import org.openapitools.client.model.NewGame;

/** Plays a whole game on the server at the given URL, and prints its ID, why it ended, and its score. */
public class Play {
    public static void main(String[] arguments) throws ApiException {
        ApiClient client = new ApiClient().setBasePath(arguments[0]);
        Game game = new GamesApi(client).createGame(new NewGame().seed("hello"));
        while (game.getEndReason() == null) {
            game = new PlayApi(client)
                    .move(game.getId(), game.getLegalMoves().get(0), null, UUID.randomUUID().toString())
                    .getGame();
        }
        System.out.println(game.getId() + " " + game.getEndReason() + " " + game.getScore());
    }
}
