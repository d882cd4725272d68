package twenty48.store.commit;

import java.sql.SQLException;

/** How one kind of write is carried out: what is read for its commands, and what is then stored. */
@FunctionalInterface
public interface Procedure<S> {
    void run(Group<S> group) throws SQLException;
}
