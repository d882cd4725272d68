package twenty48.store;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.game.Chunk;
import twenty48.game.Game;
import twenty48.game.History;
import twenty48.game.Moves;
import twenty48.game.Position;
import twenty48.game.Ranked;
import twenty48.game.Setup;
import twenty48.game.WatchId;
import twenty48.rules.Board;
import twenty48.rules.Merge;
import twenty48.rules.Rules;
import twenty48.rules.Seed;

/** A game's row. It carries the newest chunk, so that a move is one update. */
@Entity
@Table(name = "game")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
class GameEntity {
    @Id
    UUID watchId;

    String seed;
    int boardColumns;
    long target;
    int fourPercent;
    int startTiles;

    @Enumerated(EnumType.STRING)
    Merge mergeMode;

    boolean givenStart;
    long createdAt;

    @Nullable
    String player;

    @Nullable
    String leaderboard;

    byte[] board;
    long score;
    int moveCount;
    long undoCount;
    long version;
    boolean resigned;
    byte[] chunkBoard;
    long chunkScore;
    byte[] chunkMoves;
    long updatedAt;

    static GameEntity of(Game game) {
        Setup setup = game.setup();
        GameEntity row = new GameEntity();
        row.watchId = game.watchId().bits();
        row.seed = setup.seed().text();
        row.boardColumns = setup.rules().columns();
        row.target = setup.rules().target();
        row.fourPercent = setup.rules().fourPercent();
        row.startTiles = setup.rules().startTiles();
        row.mergeMode = setup.rules().merge();
        row.givenStart = setup.givenStart();
        row.createdAt = game.createdAt().toEpochMilli();
        if (setup.ranked() != null) {
            row.player = setup.ranked().player();
            row.leaderboard = setup.ranked().leaderboard();
        }
        row.advanceTo(game);
        return row;
    }

    void advanceTo(Game game) {
        Chunk newest = game.history().newest();
        board = game.board().exponents();
        score = game.position().score();
        moveCount = game.moveCount();
        undoCount = game.undoCount();
        version = game.version();
        resigned = game.resigned();
        chunkBoard = newest.start().board().exponents();
        chunkScore = newest.start().score();
        chunkMoves = newest.moves().pack();
        updatedAt = game.updatedAt().toEpochMilli();
    }

    Game toGame() {
        Rules rules = new Rules(board.length / boardColumns, boardColumns, target, fourPercent, startTiles, mergeMode);
        int number = Chunk.numberOf(moveCount);
        Chunk newest = new Chunk(
                number,
                new Position(Board.ofExponents(boardColumns, chunkBoard), chunkScore),
                Moves.unpack(chunkMoves, moveCount - number * Chunk.CAPACITY));
        return new Game(
                new WatchId(watchId),
                new Setup(
                        new Seed(seed),
                        rules,
                        givenStart,
                        player == null ? null : new Ranked(player, requireNonNull(leaderboard))),
                new Position(Board.ofExponents(boardColumns, board), score),
                History.endingIn(newest),
                version,
                undoCount,
                resigned,
                Instant.ofEpochMilli(createdAt),
                Instant.ofEpochMilli(updatedAt));
    }
}
