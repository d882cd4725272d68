package twenty48.hint.values;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import twenty48.rules.Board;
import twenty48.rules.Merge;
import twenty48.rules.Rules;
import twenty48.rules.Spawns;
import twenty48.rules.Tiles;

/** The points still to come after a slide and before its spawn, in a classic game of one size. */
public enum Model {
    TWO_BY_TWO(2, 2, 1 / 16.0, new SmallTuples(2, 2, 9, 1, "0145")),
    TWO_BY_THREE(2, 3, 1 / 8.0, new SmallTuples(2, 3, 8, 1, "012456")),
    TWO_BY_FOUR(2, 4, 1, new SmallTuples(2, 4, 9, 4, "012456", "012345", "012356")),
    THREE_BY_THREE(3, 3, 2, new SmallTuples(3, 3, 10, 8, "012456", "012458")),
    FOUR_BY_FOUR(4, 4, 16, new StagedTuples());

    private static final long FIRST_UNKNOWN_TILE = 32_768;

    final int rows;
    final int columns;

    /** The points that a stored weight of 1 stands for. */
    final double unit;

    @SuppressWarnings("ImmutableEnumChecker") // Never changed.
    final Features features;

    @SuppressWarnings(
            "ImmutableEnumChecker") // Set once, at first use, so that a server that gives no hint never pays for it.
    private volatile short @Nullable [] weights;

    Model(int rows, int columns, double unit, Features features) {
        this.rows = rows;
        this.columns = columns;
        this.unit = unit;
        this.features = features;
    }

    public static Optional<Model> of(Board board, Merge merge, Spawns spawns) {
        boolean classic = board.series() == Tiles.POWERS_OF_TWO
                && board.layout().walls().isEmpty()
                && merge == Rules.DEFAULT.merge()
                && spawns.equals(Rules.DEFAULT.spawns());
        return Stream.of(values())
                .filter(model -> classic
                        && model.rows == Math.min(board.rows(), board.columns())
                        && model.columns == Math.max(board.rows(), board.columns()))
                .filter(model -> model != FOUR_BY_FOUR || board.maxTile() < FIRST_UNKNOWN_TILE)
                .findFirst();
    }

    /** What a lookup costs beside a packed slide. The large model misses the processor's cache, and is strong enough without much search. */
    public int cost() {
        return this == FOUR_BY_FOUR ? 11 : 3;
    }

    /** Judges {@link Packed} boards like this one, for one thread. Weights are whole numbers, so every machine gets the same sum. */
    public LongToDoubleFunction judgeOf(Board board) {
        short[] table = weights();
        int[] indexes = new int[features.count()];
        boolean upright = board.rows() > board.columns();
        return packed -> {
            features.find(upright ? Packed.transpose(packed) : packed, indexes);
            int sum = 0;
            for (int index : indexes) {
                sum += table[index];
            }
            return unit * Math.max(0, sum);
        };
    }

    private short[] weights() {
        short[] loaded = weights;
        return loaded != null ? loaded : load();
    }

    /** The file has each weight's high byte, and then each one's signed low byte. */
    private synchronized short[] load() {
        if (weights == null) {
            short[] table = new short[features.size()];
            byte[] bytes = new byte[1 << 16];
            try (DataInputStream file = new DataInputStream(
                    new GZIPInputStream(Model.class.getResourceAsStream("/models/" + fileName()), bytes.length))) {
                for (int shift : new int[] {Byte.SIZE, 0}) {
                    for (int first = 0; first < table.length; first += bytes.length) {
                        int count = Math.min(bytes.length, table.length - first);
                        file.readFully(bytes, 0, count);
                        for (int i = 0; i < count; i++) {
                            table[first + i] += (short) (bytes[i] << shift);
                        }
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            weights = table;
        }
        return weights;
    }

    String fileName() {
        return rows + "x" + columns + ".gz";
    }
}
