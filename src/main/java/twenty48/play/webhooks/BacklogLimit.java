package twenty48.play.webhooks;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import twenty48.Settings;
import twenty48.admission.Chores;
import twenty48.store.outbox.Backlog;
import twenty48.store.outbox.EventLeases;

/** Measures the events that wait, and drops those that are too old or too many. */
@Singleton
final class BacklogLimit {
    private static final Duration KEPT = Duration.ofDays(3);
    private static final long MAX_EVENTS = 1_000_000;

    /** At about 400 bytes each, events then take a twentieth of the room, so a receiver that is down cannot fill the server. */
    private static final long ROOM_FOR_EACH = 8 << 10;

    private final EventLeases leases;
    private final Clock clock;
    private final MeterRegistry registry;
    private final AtomicLong waiting = new AtomicLong();
    private final AtomicLong oldestSeconds = new AtomicLong();

    BacklogLimit(EventLeases leases, Clock clock, MeterRegistry registry) {
        this.leases = leases;
        this.clock = clock;
        this.registry = registry;
    }

    void start(@Observes StartupEvent event, Settings settings, Chores chores) {

        long room = Settings.limit(settings.maxStorage());
        long most = room == 0 ? MAX_EVENTS : Math.min(MAX_EVENTS, room / ROOM_FOR_EACH);
        Gauge.builder("twenty48.webhook.backlog", waiting, AtomicLong::get)
                .description("Events that wait for the receiver")
                .register(registry);
        Gauge.builder("twenty48.webhook.oldest", oldestSeconds, AtomicLong::get)
                .baseUnit("seconds")
                .description("How long the oldest event has waited")
                .register(registry);
        Counter expired = dropped("expired");
        Counter overflowed = dropped("full");
        if (settings.webhookUrl().isEmpty()) {
            return;
        }
        chores.repeat(Duration.ofSeconds(5), () -> {
            Instant now = clock.instant();
            drop(now.minus(KEPT).toEpochMilli(), expired);
            Backlog backlog = leases.backlog();
            waiting.set(backlog.events());
            oldestSeconds.set(
                    backlog.oldest() == null ? 0 : Math.max(0, now.toEpochMilli() - backlog.oldest()) / 1_000);
            if (backlog.events() > most) {
                leases.storedAtOfNewest(most + 1).ifPresent(millis -> drop(millis, overflowed));
            }
        });
    }

    /** Goes by a time and not by a number, so that replicas which do this at once drop no more than one would. */
    private void drop(long storedBy, Counter counter) {
        for (long dropped = leases.drop(storedBy); dropped > 0; dropped = leases.drop(storedBy)) {
            counter.increment((double) dropped);
        }
    }

    private Counter dropped(String reason) {
        return Counter.builder("twenty48.webhook.dropped")
                .description("Events that were given up")
                .tag("reason", reason)
                .register(registry);
    }
}
