package twenty48.api.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Base64;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import twenty48.identity.Bits;
import twenty48.outcome.InvalidInput;
import twenty48.outcome.ListCursor;

/**
 * A place in a list as text: its kind, some numbers and a checksum. The checksum also covers the name of the list, so a
 * damaged cursor, or one from another list, is an error rather than a wrong page.
 */
public enum Cursors {
    LEADERBOARD(1, 5),
    STANDINGS(2, 6),
    GAMES(3, 3),
    CONTESTS(4, 3),
    ROUNDS(5, 3),
    PARTICIPATIONS(6, 4);

    /** For cursors that carry no rank, and those that format-2 servers gave out. */
    private static final String ANY_LIST = "";

    private final byte kind;
    private final int length;

    Cursors(int kind, int numbers) {
        this.kind = (byte) kind;
        this.length = 1 + numbers * Long.BYTES + Integer.BYTES;
    }

    /** Every place ends in an ID, which settles ties. */
    public String write(String list, UUID id, long... numbersBefore) {
        ByteBuffer bytes = ByteBuffer.allocate(length).put(kind);
        LongStream.of(numbersBefore).forEach(bytes::putLong);
        return sealed(bytes.put(Bits.bytes(id)).array(), list);
    }

    public @Nullable String write(@Nullable ListCursor place) {
        return place == null ? null : write(ANY_LIST, place.id(), place.serial());
    }

    public <T> @Nullable T read(String list, @Nullable String cursor, Function<LongBuffer, T> place) {
        if (cursor == null) {
            return null;
        }
        if (cursor.matches("[\\w-]{" + (length * 4 + 2) / 3 + "}")) {
            byte[] bytes = Base64.getUrlDecoder().decode(cursor);
            if (bytes[0] == kind
                    && (sealed(bytes, list).equals(cursor)
                            || sealed(bytes, ANY_LIST).equals(cursor))) {
                return place.apply(ByteBuffer.wrap(bytes).position(1).asLongBuffer());
            }
        }
        throw new InvalidInput(
                "cursor", "is damaged, or from another list; pass a page's nextCursor exactly as it came");
    }

    public ListCursor read(@Nullable String cursor) {
        return requireNonNullElse(
                read(ANY_LIST, cursor, place -> new ListCursor(place.get(), new UUID(place.get(), place.get()))),
                ListCursor.START);
    }

    private static String sealed(byte[] bytes, String list) {
        int content = bytes.length - Integer.BYTES;
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, content);
        checksum.update(list.getBytes(UTF_8));
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(ByteBuffer.wrap(bytes)
                        .putInt(content, (int) checksum.getValue())
                        .array());
    }
}
