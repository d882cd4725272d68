package twenty48.store.outbox;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.contest.Announcement;
import twenty48.store.codec.AnnouncementCodec;
import twenty48.store.health.Damage;

/** An announcement that has yet to be delivered. */
@Entity
@Table(name = "webhook_event")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
class EventEntity {
    @ApplicationScoped
    @ActivateRequestContext
    static class Repository implements PanacheRepositoryBase<EventEntity, UUID> {
        /** Takes a condition with its order. */
        List<UUID> ids(String condition, int limit, Object... values) {
            return find("select id from EventEntity where " + condition, values)
                    .project(UUID.class)
                    .range(0, limit - 1)
                    .list();
        }

        Optional<Long> storedAtOfNewest(int place) {
            return find("select storedAt from EventEntity order by storedAt desc")
                    .project(Long.class)
                    .range(place - 1, place - 1)
                    .list()
                    .stream()
                    .findFirst();
        }

        Backlog backlog() {
            return find("select count(*), min(storedAt) from EventEntity")
                    .project(Backlog.class)
                    .singleResult();
        }
    }

    @Id
    UUID id;

    /** Whose erasure takes it along. */
    @Nullable
    UUID playerId;

    long storedAt;

    /** When to try it next. While a replica is trying, this is when its lease ends. */
    long dueAt;

    int tries;

    /** A random number of the replica that took it last. */
    long lease;

    byte[] announcement;

    static EventEntity of(Announcement announcement, Instant now) {
        EventEntity row = new EventEntity();
        row.id = announcement.id();
        row.playerId = announcement instanceof Announcement.GameEnded ended
                ? ended.player().bits()
                : null;
        row.storedAt = now.toEpochMilli();
        row.dueAt = row.storedAt;
        row.announcement = AnnouncementCodec.write(announcement);
        return row;
    }

    Announcement toAnnouncement() {
        try {
            return AnnouncementCodec.read(announcement);
        } catch (RuntimeException e) {
            throw Damage.report("event", id, e);
        }
    }
}
