package twenty48.hint;

/** Remembers the values of positions, since many orders of moves and spawns lead to the same one. */
final class Transpositions {
    private final long[] keys;
    private final double[] values;
    private final byte[] depths;
    private final int shift;

    Transpositions(int entries) {
        int size = Integer.highestOneBit(Math.max(2, entries));
        keys = new long[size];
        values = new double[size];
        depths = new byte[size];
        shift = Long.numberOfLeadingZeros(size - 1);
    }

    /** The value if it is known to at least this depth, and otherwise a negative number. */
    double get(long key, int depth) {
        int slot = slot(key);
        return keys[slot] == key && depths[slot] >= depth ? values[slot] : -1;
    }

    void put(long key, int depth, double value) {
        int slot = slot(key);
        keys[slot] = key;
        depths[slot] = (byte) depth;
        values[slot] = value;
    }

    private int slot(long key) {
        return (int) (((key ^ (key >>> 29)) * 0x9E3779B97F4A7C15L) >>> shift);
    }
}
