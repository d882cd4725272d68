package twenty48.play;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletionStage;
import twenty48.game.Game;
import twenty48.game.PlayId;
import twenty48.rules.Seed;
import twenty48.store.GameWriter;

/** Creates games. */
@Singleton
public final class NewGames {
    private final GameWriter writer;
    private final Clock clock;
    private final SecureRandom random = new SecureRandom();

    NewGames(GameWriter writer, Clock clock) {
        this.writer = writer;
        this.clock = clock;
    }

    public CompletionStage<Created> create(Blueprint blueprint) {
        PlayId id = PlayId.ofHex(randomHex());
        Seed seed = blueprint.seed() != null ? blueprint.seed() : new Seed(randomHex());
        Game game = Game.begin(id.watchId(), seed, blueprint.rules(), blueprint.start(), clock.instant());
        return writer.write(List.of(), 1, games -> new Created(id, games.put(game)));
    }

    private String randomHex() {
        byte[] bits = new byte[16];
        random.nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }
}
