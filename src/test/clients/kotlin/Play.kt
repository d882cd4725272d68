import org.openapitools.client.apis.GamesApi
import org.openapitools.client.apis.PlayApi
import org.openapitools.client.models.NewGame
import java.util.UUID

/** Plays a whole game on the server at the given URL, and prints its ID, why it ended, and its score. */
fun main(arguments: Array<String>) {
    val url = arguments[0]
    var game = GamesApi(url).createGame(NewGame(seed = "hello"))
    while (game.endReason == null) {
        game = PlayApi(url).move(game.id!!, game.legalMoves.first(), requestId = UUID.randomUUID().toString()).game
    }
    println("${game.id} ${game.endReason} ${game.score}")
    kotlin.system.exitProcess(0)
}
