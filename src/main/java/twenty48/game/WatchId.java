package twenty48.game;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.UUID;

/** A game's public name: the first 128 bits of the SHA-256 of its play ID. */
public record WatchId(UUID bits) implements GameId {
    static final String PREFIX = "w_";

    static WatchId of(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        return new WatchId(new UUID(buffer.getLong(), buffer.getLong()));
    }

    @Override
    public WatchId watchId() {
        return this;
    }

    @Override
    public String toString() {
        HexFormat hex = HexFormat.of();
        return PREFIX
                + hex.toHexDigits(bits.getMostSignificantBits())
                + hex.toHexDigits(bits.getLeastSignificantBits());
    }
}
