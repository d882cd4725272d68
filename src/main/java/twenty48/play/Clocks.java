package twenty48.play;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.ZoneOffset;

/** Supplies the application's clock. */
final class Clocks {
    /** Ticks in milliseconds, as instants are stored, so that a write's answer equals the next read. */
    @Produces
    @Singleton
    Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }
}
