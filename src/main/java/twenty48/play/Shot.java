package twenty48.play;

import twenty48.game.Game;
import twenty48.game.Position;
import twenty48.game.Status;

/** A game's position after one of its moves, to be drawn. */
public record Shot(Game game, int move, Position position) {
    public static Shot latest(Game game) {
        return new Shot(game, game.moveCount(), game.position());
    }

    public Status status() {
        return move < game.moveCount() ? Status.PLAYING : game.status();
    }

    public boolean won() {
        return position.board().maxTile() >= game.setup().rules().target();
    }
}
