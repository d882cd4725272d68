package twenty48.play;

import jakarta.inject.Singleton;
import twenty48.game.Game;
import twenty48.game.Status;
import twenty48.hint.Effort;
import twenty48.hint.Hint;
import twenty48.identity.GameId;
import twenty48.play.admission.Cost;
import twenty48.play.admission.Ticket;
import twenty48.rules.Board;
import twenty48.rules.Merge;
import twenty48.rules.Rules;

/** Finds the best move in a stored game or in any position. */
@Singleton
public final class Hints {
    private final GamePlay games;

    Hints(GamePlay games) {
        this.games = games;
    }

    public Hint forGame(Ticket ticket, GameId id, Effort effort) {
        return forGame(ticket, games.get(id), effort);
    }

    public Hint forGame(Ticket ticket, Game game, Effort effort) {
        Rules rules = game.setup().rules();
        return game.status() != Status.PLAYING
                ? Hint.NONE
                : forPosition(ticket, game.board(), rules.merge(), rules.fourPercent(), effort);
    }

    public Hint forPosition(Ticket ticket, Board board, Merge merge, int fourPercent, Effort effort) {
        ticket.charge(Cost.ofHint(effort));
        return Hint.of(board, merge, fourPercent, effort);
    }
}
