package twenty48.play;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletionStage;
import twenty48.game.Game;
import twenty48.game.IllegalMove;
import twenty48.game.PlayId;
import twenty48.play.admission.Ticket;
import twenty48.rules.Seed;
import twenty48.store.GameWriter;

/** Creates games. Imported moves are played before the transaction, which only has to store them. */
@Singleton
public final class GameCreation {
    private final GameWriter writer;

    private final Clock clock;
    private final SecureRandom random = new SecureRandom();

    GameCreation(GameWriter writer, Clock clock) {
        this.writer = writer;

        this.clock = clock;
    }

    public CompletionStage<CreatedGame> create(Ticket ticket, Blueprint blueprint) {
        ticket.charge(blueprint.cost() - 1);
        return store(ticket, List.of(build(blueprint))).thenApply(created -> created.get(0));
    }

    /** Creates all of the games or none. */
    public CompletionStage<List<CreatedGame>> createAll(Ticket ticket, List<Blueprint> blueprints) {
        ticket.charge(blueprints.stream().mapToLong(Blueprint::cost).sum());
        return store(ticket, buildAll(blueprints));
    }

    private List<CreatedGame> buildAll(List<Blueprint> blueprints) {
        List<CreatedGame> created = new ArrayList<>();
        for (Blueprint blueprint : blueprints) {
            try {
                created.add(build(blueprint));
            } catch (IllegalMove e) {
                throw e.inItem(created.size());
            }
        }
        return created;
    }

    private CreatedGame build(Blueprint blueprint) {
        PlayId id = PlayId.ofHex(randomHex());
        Seed seed = blueprint.seed() != null ? blueprint.seed() : new Seed(randomHex());
        Game game = Game.begin(
                id.watchId(), seed, blueprint.rules(), blueprint.start(), blueprint.ranked(), clock.instant());
        return new CreatedGame(id, game.importing(blueprint.moves()));
    }

    private CompletionStage<List<CreatedGame>> store(Ticket ticket, List<CreatedGame> created) {
        return writer.create(created.stream().map(CreatedGame::game).toList(), ticket::isAbandoned)
                .thenApply(stored -> created);
    }

    private String randomHex() {
        byte[] bits = new byte[16];
        random.nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }
}
