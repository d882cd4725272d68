package twenty48.store.outbox;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import twenty48.Settings;
import twenty48.contest.Announcement;
import twenty48.identity.PlayerId;

/** Adds and erases events, within the transaction that causes that. So a crash can neither lose an event nor invent one. */
@Singleton
public final class Outbox {
    private final EventEntity.Repository events;
    private final Clock clock;
    private final boolean on;

    Outbox(EventEntity.Repository events, Clock clock, Settings settings) {
        this.events = events;
        this.clock = clock;
        this.on = settings.webhookUrl().isPresent();
    }

    /** Whether there is a receiver. Without one, nothing is added. */
    public boolean isOn() {
        return on;
    }

    /** Leaves out those that another replica has added already. */
    public void add(List<? extends Announcement> announcements) {
        if (!on || announcements.isEmpty()) {
            return;
        }
        Instant now = clock.instant();
        List<EventEntity> rows =
                announcements.stream().map(each -> EventEntity.of(each, now)).toList();
        Set<UUID> known = new HashSet<>(events.ids(
                "id in ?1", rows.size(), rows.stream().map(row -> row.id).toList()));
        events.persist(rows.stream().filter(row -> known.add(row.id)));
    }

    /** Deletes up to {@code limit} of the events of a player that were stored by this millisecond, and returns how many. */
    public int erase(PlayerId player, long storedBy, int limit) {
        List<UUID> ids = events.ids("playerId = ?1 and storedAt <= ?2", limit, player.bits(), storedBy);
        if (!ids.isEmpty()) {
            events.delete("id in ?1", ids);
        }
        return ids.size();
    }
}
