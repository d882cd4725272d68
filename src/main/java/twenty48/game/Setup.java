package twenty48.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twenty48.game.history.Chunk;
import twenty48.game.history.DamagedData;
import twenty48.game.history.RecordedMove;
import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Position;
import twenty48.rules.Rules;
import twenty48.rules.Seed;
import twenty48.rules.Slide;
import twenty48.rules.Spawn;

/**
 * What is fixed when a game is created, and decides what each move does.
 *
 * @param givenStart whether the game began from a given position, and so drew no start tiles
 * @param ranked null unless the game is for a leaderboard
 * @param contest null unless the game is a contest's
 */
public record Setup(
        Seed seed,
        Rules rules,
        boolean givenStart,
        @Nullable Ranked ranked,
        @Nullable ContestEntry contest) {

    public static Setup casual(Seed seed, Rules rules) {
        return new Setup(seed, rules, false, null, null);
    }

    /** Whether the game competes with no other, and so may be undone and have its seed seen. */
    public boolean isCasual() {
        return ranked == null && contest == null;
    }

    boolean allowsMove(int number) {
        return rules.maxMoves() == null || number <= rules.maxMoves();
    }
    /** The position of a game that is not given one. */
    Position opening() {
        Board board = Board.empty(rules.rows(), rules.columns());
        for (int number = 0; number < rules.startTiles(); number++) {
            board = board.with(seed.spawn(number, board, rules.fourPercent()));
        }
        return new Position(board, 0);
    }

    /** Plays move {@code number}, counted from 1, or returns null if it changes nothing or is past the last. */
    @Nullable
    RecordedMove play(Position before, int number, Direction direction) {
        Slide slide = before.board().slide(direction, rules.merge());
        if (!slide.moved() || !allowsMove(number)) {
            return null;
        }
        int spawnsAtStart = givenStart ? 0 : rules.startTiles();
        Spawn spawn = seed.spawn(spawnsAtStart + number - 1, slide.board(), rules.fourPercent());
        Position after = new Position(slide.board().with(spawn), before.score() + slide.points());
        return new RecordedMove(number, direction, rules, before, spawn, after);
    }

    List<RecordedMove> replay(Chunk chunk) {
        List<RecordedMove> moves = new ArrayList<>(chunk.moves().size());
        Position position = chunk.start();
        for (int i = 0; i < chunk.moves().size(); i++) {
            RecordedMove move =
                    play(position, chunk.movesBefore() + i + 1, chunk.moves().get(i));
            if (move == null) {
                throw new DamagedData("a recorded move changes nothing");
            }
            moves.add(move);
            position = move.after();
        }
        return moves;
    }

    /** The position after the last move of a chunk. */
    Position end(Chunk chunk) {
        List<RecordedMove> moves = replay(chunk);
        return moves.isEmpty() ? chunk.start() : moves.get(moves.size() - 1).after();
    }
}
