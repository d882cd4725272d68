package twenty48.api.leaderboards;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Base64;
import java.util.UUID;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.InvalidInput;
import twenty48.game.LeaderboardCursor;
import twenty48.game.WatchId;

/** A leaderboard place as text. The checksum makes a damaged cursor an error rather than a wrong page. */
public final class Cursors {
    private static final int CONTENT = 5 * Long.BYTES;
    private static final int LENGTH = CONTENT + Integer.BYTES + 1;
    private static final byte FORMAT = 1;

    private Cursors() {}

    public static String write(LeaderboardCursor place) {
        ByteBuffer bytes = ByteBuffer.allocate(LENGTH)
                .put(FORMAT)
                .putLong(place.rank())
                .putLong(place.score())
                .putLong(place.finishedAt().toEpochMilli())
                .put(place.game().bytes());
        CRC32 checksum = new CRC32();
        checksum.update(bytes.array(), 0, bytes.position());
        return Base64.getUrlEncoder()
                .encodeToString(bytes.putInt((int) checksum.getValue()).array());
    }

    public static @Nullable LeaderboardCursor read(@Nullable String cursor) {
        if (cursor == null) {
            return null;
        }
        if (cursor.matches("[\\w-]{" + LENGTH * 4 / 3 + "}")) {
            ByteBuffer bytes = ByteBuffer.wrap(Base64.getUrlDecoder().decode(cursor), 1, CONTENT);
            LeaderboardCursor place = new LeaderboardCursor(
                    bytes.getLong(),
                    bytes.getLong(),
                    Instant.ofEpochMilli(bytes.getLong()),
                    new WatchId(new UUID(bytes.getLong(), bytes.getLong())));
            if (write(place).equals(cursor)) {
                return place;
            }
        }
        throw new InvalidInput("cursor", "is damaged; pass a page's nextCursor exactly as it came");
    }
}
