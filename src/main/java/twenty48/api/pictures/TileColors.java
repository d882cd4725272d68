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

    static final String WALL = "#5d6c85";
    static final String WHITE = "#ffffff";
    static final String GREY = "#a9b7cc";
    private static final String EMPTY = "#263246";
    private static final List<String> BY_PLACE = load();

    private TileColors() {}

    static String of(int place) {
        return place == 0 ? EMPTY : BY_PLACE.get((place - 1) % BY_PLACE.size());
    }

    static List<String> besideInk() {
        return Stream.concat(Stream.of(WHITE, GREY, EMPTY, WALL), BY_PLACE.stream())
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
