package twenty48.play;

import jakarta.inject.Singleton;
import java.util.Optional;
import twenty48.Settings;
import twenty48.identity.Key;
import twenty48.identity.PlayerId;

/** Knows the operator's key. */
@Singleton
final class Operator {
    private final Optional<PlayerId> id;

    Operator(Settings settings) {
        id = settings.adminKey().map(key -> new Key(key).playerId());
    }

    /** Compares hashes, so the time that it takes says nothing about the key. */
    boolean holds(Key key) {
        return id.equals(Optional.of(key.playerId()));
    }
}
