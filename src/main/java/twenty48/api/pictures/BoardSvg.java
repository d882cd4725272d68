package twenty48.api.pictures;

import java.util.Locale;
import twenty48.api.json.Words;
import twenty48.game.Game;

/** Draws a game as a picture that needs no other file. It holds only numbers and our own words, never a user's. */
public final class BoardSvg {
    public static final String MEDIA_TYPE = "image/svg+xml";

    private static final int TILE = 100;
    private static final int GAP = 10;
    private static final int HEADER = 64;

    /** Longer numbers would be too small to read, and are written as powers of two. */
    private static final int MAX_DIGITS = 7;

    private BoardSvg() {}

    public static String of(Game game) {
        long[][] grid = game.board().tiles();
        int width = offset(grid[0].length);
        // The header grows with the board, so that it stays readable when the picture is scaled to fit.
        int header = Math.max(HEADER, width / 7);
        int height = header + offset(grid.length);
        int shownWidth = Math.min(width, 720);
        StringBuilder svg = new StringBuilder(format(
                """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%d" height="%d" role="img" \
                font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" font-weight="700">
                <title>2048: %s</title>
                <rect width="%1$d" height="%2$d" rx="18" fill="%s"/>
                """, width, height, shownWidth, height * shownWidth / width, BoardText.summary(game), TileColors.INK));
        svg.append(header(game, width, header));
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                svg.append(tile(grid[row][column], offset(column), header + offset(row)));
            }
        }
        return svg.append("</svg>\n").toString();
    }

    private static String header(Game game, int width, int height) {
        String score = format("%,d points", game.position().score());
        String state = "move " + game.moveCount() + " · " + Words.of(game.status()) + (game.won() ? " · won" : "");
        int room = width - 4 * GAP;
        return format(
                """
                <text x="%d" y="%d" font-size="%d" fill="#fff">%s</text>
                <text x="%1$d" y="%d" font-size="%d" font-weight="400" fill="#a9b7cc">%s</text>
                """,
                2 * GAP,
                height * 6 / 10,
                fontSize(score, room, height * 45 / 100),
                score,
                height * 94 / 100,
                fontSize(state, room, height / 4),
                state);
    }

    private static String tile(long value, int x, int y) {
        int exponent = Long.numberOfTrailingZeros(value);
        String fill = TileColors.of(value);
        String square = format(
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%3$d\" rx=\"12\" fill=\"%s\"/>\n", x, y, TILE, fill);
        if (value == 0) {
            return square;
        }
        String digits = Long.toString(value);
        boolean fits = digits.length() <= MAX_DIGITS;
        int size = fontSize(fits ? digits : "", TILE - GAP, 46);
        String label = fits ? digits : "2<tspan dy=\"-18\" font-size=\"26\">" + exponent + "</tspan>";
        return square
                + format(
                        "<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"middle\" fill=\"%s\">%s</text>\n",
                        x + TILE / 2, y + TILE / 2 + size * 36 / 100, size, TileColors.INK, label);
    }

    /** The largest size at which the text fits, in a font as wide as any that a viewer may pick. */
    private static int fontSize(String text, int room, int max) {
        return Math.min(max, (int) (room / (0.72 * Math.max(1, text.length()))));
    }

    private static int offset(int cells) {
        return GAP + cells * (TILE + GAP);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }
}
