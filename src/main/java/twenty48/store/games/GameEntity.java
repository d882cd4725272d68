package twenty48.store.games;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.game.ContestEntry;
import twenty48.game.Game;
import twenty48.game.Ranked;
import twenty48.game.RoundPhase;
import twenty48.game.Setup;
import twenty48.game.history.Chunk;
import twenty48.game.history.DamagedData;
import twenty48.game.history.History;
import twenty48.game.history.Moves;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.rules.Board;
import twenty48.rules.Merge;
import twenty48.rules.Position;
import twenty48.rules.Rules;
import twenty48.rules.Seed;
import twenty48.store.health.Damage;

/**
 * A game's row. It carries the newest chunk, so that a move is one update. The move path reads every field, and
 * writes those that {@link GameColumns} lists.
 */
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

    /** Text, so that a value that is no mode fails this game rather than the query that read it. */
    String mergeMode;

    boolean givenStart;

    long createdAt;

    @Nullable
    String player;

    @Nullable
    String leaderboard;

    /** 0 for no limit. */
    int maxMoves;

    @Nullable
    UUID contestId;

    int contestRound;

    @Nullable
    UUID contestPlayerId;

    /** Not in {@code player}, because a format-1 replica takes any game with a name there for a ranked one. */
    @Nullable
    String contestPlayer;

    /** 0 for never. */
    long closesAt;

    boolean sharedSeed;

    byte[] board;
    long score;
    int moveCount;
    long undoCount;
    long version;
    boolean resigned;
    boolean deleted;
    byte[] chunkBoard;
    long chunkScore;
    byte[] chunkMoves;
    long updatedAt;
    byte[] requestIds = {};

    static GameEntity of(Game game) {
        Setup setup = game.setup();
        GameEntity row = new GameEntity();
        row.watchId = game.watchId().bits();
        row.seed = setup.seed().text();
        row.boardColumns = setup.rules().columns();
        row.target = setup.rules().target();
        row.fourPercent = setup.rules().fourPercent();
        row.startTiles = setup.rules().startTiles();
        row.mergeMode = setup.rules().merge().name();
        row.givenStart = setup.givenStart();
        row.createdAt = game.createdAt().toEpochMilli();
        if (setup.ranked() != null) {
            row.player = setup.ranked().player();
            row.leaderboard = setup.ranked().leaderboard();
        }
        row.maxMoves = requireNonNullElse(setup.rules().maxMoves(), 0);
        ContestEntry entry = setup.contest();
        if (entry != null) {
            row.contestId = entry.contest().bits();
            row.contestRound = entry.round();
            row.contestPlayerId = entry.playerId().bits();
            row.contestPlayer = entry.player();
            row.closesAt = entry.closesAt() == null ? 0 : entry.closesAt().toEpochMilli();
            row.sharedSeed = entry.sharedSeed();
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

    /** Also resigns the game, so that a format-1 replica, which would still show it, cannot play it. */
    void markDeleted() {
        deleted = true;
        resigned = true;
        version++;
    }

    /** How many of the game's chunks have rows of their own. */
    int storedChunks() {
        return Chunk.numberOf(moveCount);
    }

    /** The game as it reads at this time. Refuses it if its row is damaged. */
    Game toGame(Instant now) {
        try {
            return decode().asOf(now);
        } catch (RuntimeException e) {
            throw Damage.report("game", new WatchId(watchId), e);
        }
    }

    private Game decode() {
        Rules rules = new Rules(
                board.length / boardColumns,
                boardColumns,
                target,
                fourPercent,
                startTiles,
                Merge.valueOf(mergeMode),
                maxMoves == 0 ? null : maxMoves);
        int number = storedChunks();
        Damage.requireBoard(board, rules);
        Damage.requireBoard(chunkBoard, rules);
        DamagedData.require(
                moveCount >= 0 && chunkMoves.length * 4 >= moveCount - number * Chunk.CAPACITY,
                "its last moves are missing");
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
                        player == null ? null : new Ranked(player, requireNonNull(leaderboard)),
                        contestEntry()),
                new Position(Board.ofExponents(boardColumns, board), score),
                History.endingIn(newest),
                version,
                undoCount,
                resigned,
                RoundPhase.OPEN,
                Instant.ofEpochMilli(createdAt),
                Instant.ofEpochMilli(updatedAt));
    }

    private @Nullable ContestEntry contestEntry() {
        return contestId == null
                ? null
                : new ContestEntry(
                        new ContestId(contestId),
                        contestRound,
                        new PlayerId(requireNonNull(contestPlayerId)),
                        requireNonNull(contestPlayer),
                        closesAt == 0 ? null : Instant.ofEpochMilli(closesAt),
                        sharedSeed);
    }
}
