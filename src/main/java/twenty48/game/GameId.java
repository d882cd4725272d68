package twenty48.game;

import java.util.HexFormat;
import java.util.Optional;

/** Either way of naming a game. */
public sealed interface GameId permits PlayId, WatchId {
    /** The ID that the game is stored under. */
    WatchId watchId();

    /** Reads either ID. A malformed one is refused like any other that names no game. */
    static GameId parse(String text) {
        return tryParse(text).orElseThrow(Refusal::gameNotFound);
    }

    static Optional<GameId> tryParse(String text) {
        if (hasForm(text, PlayId.PREFIX)) {
            return Optional.of(new PlayId(text));
        }
        if (hasForm(text, WatchId.PREFIX)) {
            return Optional.of(WatchId.of(HexFormat.of().parseHex(text, WatchId.PREFIX.length(), text.length())));
        }
        return Optional.empty();
    }

    private static boolean hasForm(String text, String prefix) {
        if (text.length() != prefix.length() + 32 || !text.startsWith(prefix)) {
            return false;
        }
        for (int i = prefix.length(); i < text.length(); i++) {
            char digit = text.charAt(i);
            if ((digit < '0' || digit > '9') && (digit < 'a' || digit > 'f')) {
                return false;
            }
        }
        return true;
    }
}
