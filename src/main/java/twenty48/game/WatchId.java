package twenty48.game;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** A game's public name: the first 128 bits of the SHA-256 of its play ID. */
public record WatchId(UUID bits) implements GameId {
    private static final String PREFIX = "w_";
    private static final Pattern FORM = Pattern.compile(PREFIX + "[0-9a-f]{32}");

    public static Optional<WatchId> tryParse(String text) {
        return text.startsWith(PREFIX) && FORM.matcher(text).matches()
                ? Optional.of(of(HexFormat.of().parseHex(text, PREFIX.length(), text.length())))
                : Optional.empty();
    }

    public static WatchId of(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        return new WatchId(new UUID(buffer.getLong(), buffer.getLong()));
    }

    public byte[] bytes() {
        return ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(bits.getMostSignificantBits())
                .putLong(bits.getLeastSignificantBits())
                .array();
    }

    public String hex() {
        HexFormat hex = HexFormat.of();
        return hex.toHexDigits(bits.getMostSignificantBits()) + hex.toHexDigits(bits.getLeastSignificantBits());
    }

    @Override
    public WatchId watchId() {
        return this;
    }

    @Override
    public String toString() {
        return PREFIX + hex();
    }
}
