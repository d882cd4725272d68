package twenty48.store;

import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;

/** How many games a key has started in a round. It outlives them, so that erasing gives nothing back. */
@Entity
@Table(name = "seat")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
class SeatEntity {
    @EmbeddedId
    SeatKey id;

    int attempts;
}
