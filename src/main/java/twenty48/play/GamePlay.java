package twenty48.play;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.game.GameId;
import twenty48.game.MoveOutcome;
import twenty48.game.PlayId;
import twenty48.game.Refusal;
import twenty48.game.WatchId;
import twenty48.rules.Direction;
import twenty48.store.GameReader;
import twenty48.store.GameWriter;
import twenty48.store.LockedGames;

/** Reads and plays one game. */
@Singleton
public final class GamePlay {
    private final GameReader reader;
    private final GameWriter writer;
    private final Clock clock;

    GamePlay(GameReader reader, GameWriter writer, Clock clock) {
        this.reader = reader;
        this.writer = writer;
        this.clock = clock;
    }

    public Game get(GameId id) {
        return reader.find(id.watchId()).orElseThrow(Refusal::gameNotFound);
    }

    public CompletionStage<MoveOutcome> move(PlayId id, Direction direction, @Nullable Long expectedVersion) {
        return change(id, expectedVersion, (games, game) -> {
            MoveOutcome moved = game.move(direction, clock.instant());
            games.put(moved.game());
            return moved;
        });
    }

    public CompletionStage<Game> undo(PlayId id, int steps, @Nullable Long expectedVersion) {
        return change(
                id,
                expectedVersion,
                (games, game) ->
                        games.put(game.undo(steps, number -> games.storedChunk(game, number), clock.instant())));
    }

    public CompletionStage<Game> resign(PlayId id, @Nullable Long expectedVersion) {
        return change(id, expectedVersion, (games, game) -> games.put(game.resign(clock.instant())));
    }

    public CompletionStage<Game> delete(PlayId id, @Nullable Long expectedVersion) {
        return change(id, expectedVersion, LockedGames::remove);
    }

    private <T> CompletionStage<T> change(
            PlayId id, @Nullable Long expectedVersion, BiFunction<LockedGames, Game, T> command) {
        WatchId key = id.watchId();
        return writer.write(
                List.of(key), 1, games -> command.apply(games, games.get(key).expect(expectedVersion)));
    }
}
