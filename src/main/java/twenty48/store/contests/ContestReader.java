package twenty48.store.contests;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import twenty48.contest.Contest;
import twenty48.contest.Participation;
import twenty48.contest.Round;
import twenty48.contest.Standing;
import twenty48.game.ContestEntry;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.outcome.Attempt;
import twenty48.outcome.Cursor;
import twenty48.outcome.Listing;
import twenty48.outcome.Page;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.store.health.DatabaseHealth;

/** Reads contests and their standings. */
@ApplicationScoped
@ActivateRequestContext
public class ContestReader {
    private final ContestRepository contestRows;
    private final StandingRepository standingRows;
    private final RoundEntity.Repository roundRows;
    private final DatabaseHealth health;

    ContestReader(
            ContestRepository contestRows,
            StandingRepository standingRows,
            RoundEntity.Repository roundRows,
            DatabaseHealth health) {
        this.contestRows = contestRows;
        this.standingRows = standingRows;
        this.roundRows = roundRows;
        this.health = health;
    }

    /** From the first step of its deletion on, a contest is gone. */
    public Contest get(ContestId id) {
        return row(id, owner -> false).toContest();
    }

    /** Those of the contests that exist. A damaged one is refused alone. */
    public Map<ContestId, Attempt<Contest>> findAll(List<ContestId> ids) {
        return health.readInBulk(() -> contestRows.list("id in ?1 and not deleting", bitsOf(ids))).stream()
                .collect(toMap(row -> new ContestId(row.id), row -> Attempt.of(row::toContest)));
    }

    /** Works on a damaged contest, and on one that is being deleted if the test accepts its owner. Empty for {@code daily}. */
    public Optional<PlayerId> ownerOf(ContestId id, Predicate<PlayerId> mayGoOnDeleting) {
        return Optional.ofNullable(row(id, mayGoOnDeleting).ownerId).map(PlayerId::new);
    }

    private ContestEntity row(ContestId id, Predicate<PlayerId> mayGoOnDeleting) {
        return health.read(() -> contestRows.findByIdOptional(id.bits()))
                .filter(row -> !row.deleting || mayGoOnDeleting.test(new PlayerId(requireNonNull(row.ownerId))))
                .orElseThrow(() -> new Refusal(Reason.CONTEST_NOT_FOUND));
    }

    /** A page of a key's contests, or without one of all, newest first. */
    public Listing<Contest, ContestId> list(@Nullable PlayerId owner, Cursor after, int limit) {
        return Listing.of(
                Page.of(
                        health.readInBulk(() -> contestRows.page(owner, after, limit + 1)),
                        limit,
                        row -> Cursor.atSerial(row.serial, row.id)),
                ContestEntity::toContest,
                row -> new ContestId(row.id));
    }

    public Round round(Contest contest, int number, Instant now) {
        return rounds(List.of(contest), each -> number, now).get(0);
    }

    /** One round of each contest, in their order. */
    public List<Round> rounds(List<Contest> contests, ToIntFunction<Contest> numberOf, Instant now) {
        Function<Contest, RoundEntity.Key> keyOf =
                contest -> new RoundEntity.Key(contest.id().bits(), numberOf.applyAsInt(contest));
        Map<RoundEntity.Key, Integer> players = contests.isEmpty()
                ? Map.of()
                : health
                        .read(() -> roundRows.list(
                                "id in ?1", contests.stream().map(keyOf).toList()))
                        .stream()
                        .collect(toMap(row -> row.id, row -> row.players));
        return contests.stream()
                .map(contest ->
                        contest.round(numberOf.applyAsInt(contest), players.getOrDefault(keyOf.apply(contest), 0), now))
                .toList();
    }

    public Page<Standing> standings(Contest contest, Round round, @Nullable Cursor after, int limit, Instant now) {
        List<StandingEntity> rows =
                health.readInBulk(() -> standingRows.page(contest.id(), round.number(), after, limit + 1));
        long first = after == null ? 1 : after.rank() + 1;
        return Page.of(
                IntStream.range(0, rows.size())
                        .mapToObj(i -> rows.get(i).toStanding(first + i, contest.terms(), round, now))
                        .toList(),
                limit,
                last -> last.cursor(round));
    }

    public Optional<Standing> standing(Contest contest, Round round, PlayerId player, Instant now) {
        return health.readInBulk(() -> standingRows
                .findByIdOptional(SeatKey.of(contest.id(), player, round.number()))
                .map(row -> row.toStanding(rankOf(row, Standing.MAX_COUNTED_RANK), contest.terms(), round, now)));
    }

    /** Has no entry for a contest that nobody has played in. */
    public Map<ContestId, RoundSummary> lastPlayedRounds(List<ContestId> ids, Instant now) {
        return health.readInBulk(() -> standingRows.summaries(bitsOf(ids), now)).stream()
                .collect(toMap(summary -> new ContestId(summary.contestId()), summary -> summary));
    }

    private static List<UUID> bitsOf(List<ContestId> ids) {
        return ids.stream().map(ContestId::bits).toList();
    }

    public Page<Round> playedRounds(Contest contest, int before, int limit, Instant now) {
        List<RoundEntity> rows = health.read(() -> roundRows
                .find(
                        "id.contestId = ?1 and id.number < ?2 order by id.number desc",
                        contest.id().bits(),
                        before)
                .range(0, limit)
                .list());
        return Page.of(
                rows.stream()
                        .map(row -> contest.round(row.id.number(), row.players, now))
                        .toList(),
                limit,
                last -> new Cursor(0, last.number(), 0, 0, contest.id().bits()));
    }

    /** A damaged contest is left out. */
    public Page<Participation> participations(
            PlayerId player, @Nullable ContestId contest, Cursor after, int limit, Instant now) {
        return health.readInBulk(() -> Page.of(
                        standingRows.ofPlayer(player, contest, after, limit + 1),
                        limit,
                        row -> new Cursor(0, row.round().id.number(), 0, row.joinedAt(), row.contest().id))
                .mapAll(rows -> rows.stream()
                        .flatMap(row -> Attempt.of(() -> participation(row, now)).toOptional().stream())
                        .toList()));
    }

    private Participation participation(StandingRepository.WithSeat row, Instant now) {
        Contest contest = row.contest().toContest();
        Round round = contest.round(row.round().id.number(), row.round().players, now);
        return new Participation(
                contest,
                round,
                row.standing()
                        .toStanding(
                                rankOf(row.standing(), Participation.MAX_COUNTED_RANK), contest.terms(), round, now));
    }

    private @Nullable Long rankOf(StandingEntity row, int countedTo) {
        long rank = 1 + standingRows.countAbove(row, countedTo);
        return rank > countedTo ? null : rank;
    }

    /** Whether a contest's game is its player's best in its round. */
    public boolean isStanding(ContestEntry entry, WatchId game) {
        return health.read(() -> standingRows.count("id = ?1 and watchId = ?2", SeatKey.of(entry), game.bits()) > 0);
    }
}
