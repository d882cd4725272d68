package twenty48.game.history;

/** What was stored cannot be right. Any other exception is a fault of the program. */
public final class DamagedData extends RuntimeException {
    public DamagedData(String fault) {
        super(fault, null, false, false);
    }

    public static void require(boolean sound, String fault) {
        if (!sound) {
            throw new DamagedData(fault);
        }
    }
}
