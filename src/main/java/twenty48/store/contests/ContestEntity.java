package twenty48.store.contests;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.contest.Contest;
import twenty48.contest.Schedule;
import twenty48.contest.Secret;
import twenty48.contest.Seeds;
import twenty48.contest.Terms;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.rules.Rules;
import twenty48.store.Mode;
import twenty48.store.health.Damage;

/** A contest's row. Locking it puts the starts of its games in one order. */
@Entity
@Table(name = "contest")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
class ContestEntity {
    @Id
    UUID id;

    @Nullable
    UUID ownerId;

    long serial;
    String title;
    int boardRows;
    int boardColumns;
    long target;
    int fourPercent;
    int startTiles;
    /** A {@link Mode}. */
    String mergeMode;

    byte @Nullable [] grid;

    @Nullable
    Integer maxMoves;

    boolean sharedSeeds;
    long opensAt;

    @Nullable
    Integer roundSeconds;

    boolean repeats;

    @Nullable
    Integer attempts;

    @Nullable
    Integer maxPlayers;

    String secret;

    @Nullable
    String codeHash;

    boolean deleting;

    @Nullable
    Integer lastRound;

    static ContestEntity of(Contest contest, long serial) {
        Terms terms = contest.terms();
        ContestEntity row = new ContestEntity();
        row.id = contest.id().bits();
        row.ownerId = requireNonNull(contest.owner()).bits();
        row.serial = serial;

        row.boardRows = terms.rules().rows();
        row.boardColumns = terms.rules().columns();
        row.target = terms.rules().target();
        row.fourPercent = terms.rules().fourPercent();
        row.startTiles = terms.rules().startTiles();
        row.grid = terms.start() == null ? null : terms.start().places();

        row.maxMoves = terms.rules().maxMoves();
        row.sharedSeeds = terms.seeds() == Seeds.SHARED;
        row.opensAt = terms.schedule().opensAt().toEpochMilli();
        row.roundSeconds = terms.schedule().roundSeconds();
        row.repeats = terms.schedule().repeats();
        row.attempts = terms.attempts();

        row.secret = contest.secret().hex();
        row.amend(contest);
        return row;
    }

    /** Takes over what can change. */
    void amend(Contest contest) {
        Terms terms = contest.terms();
        title = terms.title();
        codeHash = contest.codeHash();
        maxPlayers = terms.maxPlayers();
        lastRound = terms.schedule().lastRound();
        mergeMode = new Mode(terms.rules().merge(), terms.rules().variant(), terms.rankBy())
                .write(grid != null || lastRound != null);
    }

    /** Refuses the contest if its row is damaged. */
    Contest toContest() {
        try {
            Mode mode = Mode.read(mergeMode);
            Rules rules = new Rules(
                    boardRows, boardColumns, target, fourPercent, startTiles, mode.merge(), maxMoves, mode.variant());
            Terms terms = new Terms(
                    title,
                    rules,
                    grid == null ? null : Damage.board(grid, rules.emptyBoard()),
                    mode.rankBy(),
                    sharedSeeds ? Seeds.SHARED : Seeds.SEPARATE,
                    new Schedule(Instant.ofEpochMilli(opensAt), roundSeconds, repeats, lastRound),
                    attempts,
                    maxPlayers);
            return new Contest(
                    new ContestId(id),
                    ownerId == null ? null : new PlayerId(ownerId),
                    terms,
                    new Secret(secret),
                    codeHash);
        } catch (RuntimeException e) {
            throw Damage.report("contest", new ContestId(id), e);
        }
    }
}
