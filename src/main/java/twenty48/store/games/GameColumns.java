package twenty48.store.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twenty48.identity.Bits;

/** The columns of {@code game}, taken from the fields of its entity, for the statements that bypass Hibernate. */
public final class GameColumns {
    private static final List<Field> FIELDS = Stream.of(GameEntity.class.getDeclaredFields())
            .filter(field ->
                    !Modifier.isStatic(field.getModifiers()) && !field.getName().startsWith("$"))
            .toList();

    /** The columns that play changes, in the order of a {@link RowUpdate}'s values. */
    public static final List<String> CHANGING_NAMES = List.of(
            "board",
            "score",
            "move_count",
            "undo_count",
            "version",
            "resigned",
            "deleted",
            "chunk_board",
            "chunk_score",
            "chunk_moves",
            "updated_at",
            "request_ids");

    static {
        FIELDS.forEach(field -> field.setAccessible(true));
    }

    /** What a query selects for {@link #read}. */
    public static final String ALL = FIELDS.stream().map(GameColumns::nameOf).collect(joining(", "));

    public static final int COUNT = FIELDS.size();

    private GameColumns() {}

    static GameEntity read(ResultSet result) throws SQLException {
        GameEntity row = new GameEntity();
        int column = 0;
        try {
            for (Field field : FIELDS) {
                field.set(row, valueOf(field.getType(), result, ++column));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return row;
    }

    static List<Object> changingValues(GameEntity row) {
        return List.of(
                row.board,
                row.score,
                row.moveCount,
                row.undoCount,
                row.version,
                row.resigned,
                row.deleted,
                row.chunkBoard,
                row.chunkScore,
                row.chunkMoves,
                row.updatedAt,
                row.requestIds);
    }

    private static @Nullable Object valueOf(Class<?> type, ResultSet result, int column) throws SQLException {
        if (type == long.class) {
            return result.getLong(column);
        } else if (type == int.class) {
            return result.getInt(column);
        } else if (type == boolean.class) {
            return result.getBoolean(column);
        } else if (type == byte[].class) {
            return result.getBytes(column);
        } else if (type == String.class) {
            // SQLite's driver hands over bytes sooner than a string.
            byte[] text = result.getBytes(column);
            return text == null ? null : new String(text, UTF_8);
        }
        // SQLite has no type for a UUID, and holds its bytes.
        Object id = result.getObject(column);
        return id instanceof byte[] bytes ? Bits.of(bytes) : id;
    }

    private static String nameOf(Field field) {
        return field.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
    }
}
