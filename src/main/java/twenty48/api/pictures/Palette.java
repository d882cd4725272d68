package twenty48.api.pictures;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * The colours of a {@link Bitmap}. Every edge in a board's picture has the ink on one side, so a ramp of shades from the
 * ink to each other colour is enough for smooth edges, and a pixel takes one byte.
 */
final class Palette {
    /** Stands in for a ramp: ink darkens whichever ramp a pixel is on. */
    static final int INK = -1;

    /** The first ramp fades the ink out, for the picture's corners. */
    private static final List<String> RAMPS = Stream.concat(Stream.of(TileColors.INK), TileColors.besideInk().stream())
            .toList();

    static final int SHADES = 256 / RAMPS.size();
    static final byte CLEAR = (byte) (SHADES - 1);

    private Palette() {}

    static int ramp(String color) {
        return color.equals(TileColors.INK) ? INK : RAMPS.indexOf(color);
    }

    /** A pixel after a share of it, from 0 to 1, has been covered. */
    static byte cover(byte pixel, int ramp, double share) {
        int old = Byte.toUnsignedInt(pixel);
        int shade = (int) Math.round(Math.min(1, share) * (SHADES - 1));
        if (shade <= 0) {
            return pixel;
        }
        return (byte)
                (ramp == INK
                        ? Math.min(old, old / SHADES * SHADES + SHADES - 1 - shade)
                        : Math.max(old / SHADES == ramp ? old : 0, ramp * SHADES + shade));
    }

    static byte[] redsGreensAndBlues() {
        byte[] ink = HexFormat.of().parseHex(TileColors.INK.substring(1));
        ByteBuffer entries = ByteBuffer.allocate(RAMPS.size() * SHADES * ink.length);
        for (String color : RAMPS) {
            byte[] full = HexFormat.of().parseHex(color.substring(1));
            for (int shade = 0; shade < SHADES; shade++) {
                for (int channel = 0; channel < ink.length; channel++) {
                    int from = Byte.toUnsignedInt(ink[channel]);
                    entries.put((byte) (from + (Byte.toUnsignedInt(full[channel]) - from) * shade / (SHADES - 1)));
                }
            }
        }
        return entries.array();
    }

    /** Those of the first ramp. All others are opaque. */
    static byte[] opacities() {
        byte[] opacities = new byte[SHADES];
        for (int shade = 0; shade < SHADES; shade++) {
            opacities[shade] = (byte) (255 - 255 * shade / (SHADES - 1));
        }
        return opacities;
    }
}
