package twenty48.api.pictures;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/** The colours of the tiles, from the web client's own list. All are light enough for dark digits. */
final class TileColors {
    static final String INK = "#17202e";

    static final String WHITE = "#ffffff";
    static final String GREY = "#a9b7cc";
    private static final String EMPTY = "#263246";
    private static final List<String> FROM_TWO_UP = load();

    private TileColors() {}

    static String of(long tile) {
        return tile == 0 ? EMPTY : FROM_TWO_UP.get((Long.numberOfTrailingZeros(tile) - 1) % FROM_TWO_UP.size());
    }

    static List<String> besideInk() {
        return Stream.concat(Stream.of(WHITE, GREY, EMPTY), FROM_TWO_UP.stream())
                .toList();
    }

    private static List<String> load() {
        try (InputStream list = TileColors.class.getResourceAsStream("/META-INF/resources/client/tile-colors.json")) {
            return List.of(new ObjectMapper().readValue(list, String[].class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
