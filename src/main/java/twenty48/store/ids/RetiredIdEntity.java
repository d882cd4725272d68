package twenty48.store.ids;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** The first bits of the ID of a deleted game that belonged to a key. */
@Entity
@Table(name = "retired_id")
class RetiredIdEntity {
    @Id
    int fingerprint;

    static RetiredIdEntity of(int fingerprint) {
        RetiredIdEntity row = new RetiredIdEntity();
        row.fingerprint = fingerprint;
        return row;
    }
}
