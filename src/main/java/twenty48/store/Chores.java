package twenty48.store;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Runs scheduled work that uses the database, and has a stop wait for it, or it would find the database closed. */
@Singleton
public final class Chores {
    private final ReadWriteLock running = new ReentrantReadWriteLock();
    private boolean stopped;

    public void run(Runnable chore) {
        running.readLock().lock();
        try {
            if (!stopped) {
                chore.run();
            }
        } finally {
            running.readLock().unlock();
        }
    }

    /** Comes after the writer's stop, which ends any long chore by refusing its next write. */
    void stop(@Observes @Priority(Integer.MAX_VALUE) ShutdownEvent event) {
        running.writeLock().lock();
        try {
            stopped = true;
        } finally {
            running.writeLock().unlock();
        }
    }
}
