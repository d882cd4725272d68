package twenty48.store;

import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.game.Status;

/** What one transaction did, to be counted once it has committed. */
final class Tally {
    int created;
    int finished;
    int deleted;
    long moves;

    void count(@Nullable Game before, Game after) {
        if (before == null) {
            created++;
        } else if (before.version() != after.version()) {
            moves += Math.max(0, after.moveCount() - before.moveCount());
            finished += after.status() == Status.PLAYING ? 0 : 1;
        }
    }
}
