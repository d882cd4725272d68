package twenty48.store.games;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.game.ContestEntry;
import twenty48.game.Game;
import twenty48.game.RankBy;
import twenty48.game.Ranked;
import twenty48.game.Setup;
import twenty48.game.history.Chunk;
import twenty48.game.history.DamagedData;
import twenty48.game.history.Edits;
import twenty48.game.history.History;
import twenty48.game.history.Moves;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.rules.Board;
import twenty48.rules.Position;
import twenty48.rules.Rules;
import twenty48.rules.Seed;
import twenty48.store.Mode;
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

    /** A {@link Mode}. */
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

    /** When its round closes, or outside a contest, when its time is up. 0 for never. */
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

    byte @Nullable [] edits;

    static GameEntity of(Game game) {
        Setup setup = game.setup();
        GameEntity row = new GameEntity();
        row.watchId = game.watchId().bits();
        row.seed = setup.seed().text();
        row.boardColumns = setup.rules().columns();
        row.target = setup.rules().target();
        row.fourPercent = setup.rules().fourPercent();
        row.startTiles = setup.rules().startTiles();

        row.givenStart = setup.givenStart();
        row.createdAt = game.createdAt().toEpochMilli();
        if (setup.ranked() != null) {
            row.player = setup.ranked().player();
            row.leaderboard = setup.ranked().leaderboard();
        }
        row.closesAt = timeUpOf(game);
        row.edits = editsOf(game);
        row.maxMoves = requireNonNullElse(setup.rules().maxMoves(), 0);
        ContestEntry entry = setup.contest();
        row.mergeMode = new Mode(
                        setup.rules().merge(), setup.rules().variant(), entry == null ? RankBy.SCORE : entry.rankBy())
                .write(entry != null && setup.givenStart());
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

    static long timeUpOf(Game game) {
        Instant timeUp = game.setup().timeUp();
        return timeUp == null ? 0 : timeUp.toEpochMilli();
    }

    static byte @Nullable [] editsOf(Game game) {
        Edits made = game.history().edits();
        return made.list().isEmpty() ? null : made.pack();
    }

    void advanceTo(Game game) {
        Chunk newest = game.history().newest();
        board = game.board().places();
        score = game.position().score();
        moveCount = game.moveCount();
        undoCount = game.undoCount();
        version = game.version();
        resigned = game.resigned();
        chunkBoard = newest.start().board().places();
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
        Mode mode = Mode.read(mergeMode);
        Rules rules = new Rules(
                board.length / boardColumns,
                boardColumns,
                target,
                fourPercent,
                startTiles,
                mode.merge(),
                maxMoves == 0 ? null : maxMoves,
                mode.variant());
        int number = storedChunks();
        Board present = Damage.board(board, rules.emptyBoard());
        DamagedData.require(
                moveCount >= 0 && chunkMoves.length * 4 >= moveCount - number * Chunk.CAPACITY,
                "its last moves are missing");
        Chunk newest = new Chunk(
                number,
                new Position(Damage.board(chunkBoard, present), chunkScore),
                Moves.unpack(chunkMoves, moveCount - number * Chunk.CAPACITY));
        Instant created = Instant.ofEpochMilli(createdAt);
        Instant close = closesAt == 0 ? null : Instant.ofEpochMilli(closesAt);
        Ranked ranked = player == null ? null : new Ranked(player, requireNonNull(leaderboard));
        Setup setup = contestId == null
                ? new Setup(new Seed(seed), rules, givenStart, ranked, null, close)
                : new Setup(new Seed(seed), rules, givenStart, null, contestEntry(close, mode)).startedAt(created);
        History history = new History(List.of(), newest, edits == null ? Edits.NONE : Edits.unpack(edits));
        return new Game(
                new WatchId(watchId),
                setup,
                new Position(present, score),
                history,
                version,
                undoCount,
                resigned,
                created,
                created,
                Instant.ofEpochMilli(updatedAt));
    }

    private ContestEntry contestEntry(@Nullable Instant close, Mode mode) {
        return new ContestEntry(
                new ContestId(requireNonNull(contestId)),
                contestRound,
                new PlayerId(requireNonNull(contestPlayerId)),
                requireNonNull(contestPlayer),
                close,
                sharedSeed,
                mode.rankBy());
    }
}
