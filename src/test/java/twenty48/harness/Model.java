package twenty48.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Merge;
import twenty48.rules.Rules;
import twenty48.rules.Seed;
import twenty48.rules.Slide;

/** A game as a plain list of moves, replayed from the start by the rules alone, to hold a stored game against. */
public final class Model {
    /** Random play never fills this board within a test. */
    public static final Rules ROOMY = new Rules(8, 8, 2048, 10, 2, Merge.CLASSIC);

    private final Seed seed;
    private final Rules rules;
    private final List<Direction> moves = new ArrayList<>();
    private Board board;
    private long score;

    public Model(String seed, Rules rules) {
        this.seed = new Seed(seed);
        this.rules = rules;
        board = Board.empty(rules.rows(), rules.columns());
        IntStream.range(0, rules.startTiles()).forEach(this::spawn);
    }

    /** The body that starts this game. */
    public ObjectNode request() {
        return (ObjectNode) Json.tree(Map.of("seed", seed.text(), "rules", rules));
    }

    public Direction legalMove(Random random) {
        List<Direction> legal = board.legalMoves();
        return legal.get(random.nextInt(legal.size()));
    }

    public void play(Direction direction) {
        Slide slide = board.slide(direction, rules.merge());
        assertThat(slide.moved())
                .as("move %d changes the grid", moves.size() + 1)
                .isTrue();
        board = slide.board();
        score += slide.points();
        spawn(rules.startTiles() + moves.size());
        moves.add(direction);
    }

    public int moveCount() {
        return moves.size();
    }

    public void assertMatches(JsonNode game) {
        assertThat(game.get("moveCount").asInt()).isEqualTo(moves.size());
        assertThat(game.get("grid")).isEqualTo(Json.tree(board.tiles()));
        assertThat(game.get("score").asLong()).isEqualTo(score);
        assertThat(game.get("lastMove").asText().toUpperCase(Locale.ROOT))
                .isEqualTo(
                        moves.isEmpty() ? "NULL" : moves.get(moves.size() - 1).name());
    }

    private void spawn(int number) {
        board = board.with(seed.spawn(number, board, rules.fourPercent()));
    }
}
