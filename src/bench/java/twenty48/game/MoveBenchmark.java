package twenty48.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import twenty48.game.history.RecordedMove;
import twenty48.rules.Direction;
import twenty48.rules.Position;
import twenty48.rules.Rules;
import twenty48.rules.Seed;

/** A real 4×4 move with its spawn, over the positions of many games so that no branch can be learnt. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class MoveBenchmark {
    private static final int POSITIONS = 1 << 14;

    private final Setup setup = Setup.casual(new Seed("0123456789abcdef0123456789abcdef"), Rules.DEFAULT);
    private final List<RecordedMove> moves = new ArrayList<>();
    private int next;

    public MoveBenchmark() {
        Random random = new Random(1);
        Position position = setup.opening();
        while (moves.size() < POSITIONS) {
            List<Direction> legal = position.board().legalMoves();
            RecordedMove move = setup.play(position, 1 + moves.size() % 1000, legal.get(random.nextInt(legal.size())));
            moves.add(move);
            position = move.after().board().isStuck() ? setup.opening() : move.after();
        }
    }

    @Benchmark
    public RecordedMove move() {
        RecordedMove move = moves.get(next++ & (POSITIONS - 1));
        return setup.play(move.before(), move.number(), move.direction());
    }
}
