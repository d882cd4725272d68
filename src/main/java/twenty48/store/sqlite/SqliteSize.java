package twenty48.store.sqlite;

import java.sql.Connection;
import java.sql.SQLException;
import twenty48.store.Dialect;

/**
 * Measures the data. Deletes leave most pages partly filled, and only reading every page shows by how much. So that is done
 * now and then, and in between whole pages are counted.
 */
final class SqliteSize {

    private static final String IN_PAGES =
            "select (page_count - freelist_count) * page_size from pragma_page_count, pragma_freelist_count, pragma_page_size";

    private static final String UNUSED = "select sum(unused) from dbstat where aggregate = true";

    /** Keeps the reading to a twentieth of the time. */
    private static final int PAUSE_OVER_READ = 20;

    private boolean measuredBefore;
    private long inPagesAtRead;
    private long unused;
    private long nextRead = System.nanoTime();

    long measure(Connection connection) throws SQLException {
        long inPages = Dialect.number(connection, IN_PAGES);
        long start = System.nanoTime();
        // The first answer does not wait for the reading, as the maximum holds only from then on.
        if (measuredBefore && inPages != inPagesAtRead && start - nextRead >= 0) {
            unused = Dialect.number(connection, UNUSED);
            inPagesAtRead = inPages;
            nextRead = System.nanoTime() + PAUSE_OVER_READ * (System.nanoTime() - start);
        }
        measuredBefore = true;
        return Math.max(0, inPages - unused);
    }
}
