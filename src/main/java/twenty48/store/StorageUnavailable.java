package twenty48.store;

/** The database failed or did not answer in time. A write may or may not have happened. */
public final class StorageUnavailable extends RuntimeException {
    StorageUnavailable() {
        // Storage has logged the cause.
        super(null, null, false, false);
    }
}
