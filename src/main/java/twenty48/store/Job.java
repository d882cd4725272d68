package twenty48.store;

import java.util.ArrayList;
import java.util.List;
import twenty48.identity.WatchId;

/** The commands that wait for one game, in order of arrival. It is in at most one group at a time. */
final class Job {
    /** Few enough that a replica which is always a little late does not starve. */
    private static final int LOSSES_BEFORE_LOCKING = 3;

    final WatchId game;
    final List<Command<?>> commands = new ArrayList<>(1);

    int losses;

    Job(WatchId game) {
        this.game = game;
    }

    boolean hasTasks() {
        for (Command<?> command : commands) {
            if (command.isTask) {
                return true;
            }
        }
        return false;
    }

    Write firstWrite() {
        return commands.get(0).write;
    }

    int weight() {
        int weight = 0;
        for (Command<?> command : commands) {
            weight += command.change.weight();
        }
        return weight;
    }

    boolean needsLock() {
        return losses >= LOSSES_BEFORE_LOCKING;
    }
}
