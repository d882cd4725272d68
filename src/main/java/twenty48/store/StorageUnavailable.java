package twenty48.store;

import io.quarkus.narayana.jta.QuarkusTransactionException;
import jakarta.persistence.PersistenceException;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** The database failed or did not answer in time. A write may or may not have happened. */
public final class StorageUnavailable extends RuntimeException {
    private static final Logger LOG = Logger.getLogger(StorageUnavailable.class);

    private StorageUnavailable(Throwable cause) {
        super(cause);
    }

    static <T> T guard(Supplier<T> read) {
        try {
            return read.get();
        } catch (PersistenceException e) {
            throw logged(e);
        }
    }

    /** Wraps a failure of the database, and leaves any other fault as it is. */
    static Throwable translate(Throwable failure) {
        boolean ofDatabase = failure instanceof PersistenceException || failure instanceof QuarkusTransactionException;
        return ofDatabase ? logged(failure) : failure;
    }

    private static StorageUnavailable logged(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        LOG.warnf("Storage is unavailable: %s", root);
        return new StorageUnavailable(failure);
    }
}
