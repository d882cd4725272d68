package twenty48.store.contests;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;

/** How many keys have a seat in a round. A round that nobody has played in has no row. */
@Entity
@Table(name = "contest_round")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
class RoundEntity {
    @Embeddable
    record Key(UUID contestId, int number) {}

    @ApplicationScoped
    static class Repository implements PanacheRepositoryBase<RoundEntity, Key> {}

    @EmbeddedId
    Key id;

    int players;

    static RoundEntity empty(Key id) {
        RoundEntity row = new RoundEntity();
        row.id = id;
        return row;
    }
}
