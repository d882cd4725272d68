package twenty48.play;

import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import twenty48.game.Game;
import twenty48.game.GameId;
import twenty48.hint.Effort;
import twenty48.hint.Hint;
import twenty48.rules.Board;
import twenty48.rules.Merge;
import twenty48.rules.Rules;

/** Runs searches among the heavy work, so that a flood of them is refused rather than slowing moves. */
@Singleton
public final class Hints {
    private final GamePlay games;
    private final HeavyWork heavy;

    Hints(GamePlay games, HeavyWork heavy) {
        this.games = games;
        this.heavy = heavy;
    }

    public CompletionStage<Hint> forGame(GameId id, Effort effort) {
        Game game = games.get(id);
        Rules rules = game.setup().rules();
        return game.resigned()
                ? CompletableFuture.completedFuture(Hint.NONE)
                : forPosition(game.board(), rules.merge(), rules.fourPercent(), effort);
    }

    public CompletionStage<Hint> forPosition(Board board, Merge merge, int fourPercent, Effort effort) {
        return heavy.run(() -> Hint.of(board, merge, fourPercent, effort));
    }
}
