package twenty48.store.contests;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import twenty48.contest.Contest;
import twenty48.contest.Participation;
import twenty48.contest.Round;
import twenty48.contest.Standing;
import twenty48.contest.StandingCursor;
import twenty48.contest.Table;
import twenty48.game.ContestEntry;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.outcome.Attempt;
import twenty48.outcome.ListCursor;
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
        return get(id, owner -> false);
    }

    /** Also finds a contest that is being deleted, if the test accepts its owner. */
    public Contest get(ContestId id, Predicate<PlayerId> mayGoOnDeleting) {
        return health.read(() -> contestRows.findByIdOptional(id.bits()))
                .filter(row -> !row.deleting || mayGoOnDeleting.test(new PlayerId(requireNonNull(row.ownerId))))
                .orElseThrow(() -> new Refusal(Reason.CONTEST_NOT_FOUND))
                .toContest();
    }

    /** A page of a key's contests, or without one of all, newest first. A damaged one is left out. */
    public Page<Contest, ListCursor> list(@Nullable PlayerId owner, ListCursor after, int limit) {
        return Page.of(
                        health.readInBulk(() -> contestRows.page(owner, after, limit + 1)),
                        limit,
                        row -> new ListCursor(row.serial, row.id))
                .mapAll(rows -> rows.stream()
                        .flatMap(row -> Attempt.of(row::toContest).toOptional().stream())
                        .toList());
    }

    /** Some contests whose deletion has begun. No list shows them, so whoever began it may never finish. */
    public List<ContestId> halfDeleted(int limit) {
        return health
                .readInBulk(() ->
                        contestRows.find("deleting = true").range(0, limit - 1).list())
                .stream()
                .map(row -> new ContestId(row.id))
                .toList();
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

    public Page<Standing, StandingCursor> standings(
            Contest contest, Round round, @Nullable StandingCursor after, int limit, Instant now) {
        List<StandingEntity> rows =
                health.readInBulk(() -> standingRows.page(contest.id(), round.number(), after, limit + 1));
        return pageOf(rows, contest, round, after == null ? 1 : after.rank() + 1, limit, now);
    }

    private static Page<Standing, StandingCursor> pageOf(
            List<StandingEntity> rows, Contest contest, Round round, long first, int limit, Instant now) {
        return Page.of(
                IntStream.range(0, rows.size())
                        .mapToObj(i -> rows.get(i).toStanding(first + i, contest.terms(), round, now))
                        .toList(),
                limit,
                last -> StandingCursor.after(round, last));
    }

    public Optional<Standing> standing(Contest contest, Round round, PlayerId player, Instant now) {
        return health.readInBulk(() -> standingRows
                .findByIdOptional(SeatKey.of(contest.id(), player, round.number()))
                .map(row -> row.toStanding(rankOf(row, Standing.MAX_COUNTED_RANK), contest.terms(), round, now)));
    }

    /** A contest as it is now, with the top of one round. It takes one query, or more while the round has no standing. */
    public Map.Entry<Contest, Table> live(ContestId id, int number, int limit, Instant now) {
        contestRows.getSession().clear();
        List<StandingRepository.WithRound> rows =
                health.readInBulk(() -> standingRows.topWithRound(id, number, limit + 1));
        Contest contest = rows.isEmpty() ? get(id) : rows.get(0).contest().toContest();
        Round round = rows.isEmpty()
                ? rounds(List.of(contest), each -> number, now).get(0)
                : contest.round(number, rows.get(0).round().players, now);
        return Map.entry(
                contest,
                new Table(
                        round,
                        pageOf(
                                rows.stream()
                                        .map(StandingRepository.WithRound::standing)
                                        .toList(),
                                contest,
                                round,
                                1,
                                limit,
                                now)));
    }

    public Page<Round, Integer> playedRounds(Contest contest, int before, int limit, Instant now) {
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
                Round::number);
    }

    /** A damaged contest is left out. */
    public Page<Participation, Participation.Cursor> participations(
            PlayerId player, @Nullable ContestId contest, Participation.Cursor after, int limit, Instant now) {
        return health.readInBulk(() -> Page.of(
                        standingRows.ofPlayer(player, contest, after, limit + 1),
                        limit,
                        row -> new Participation.Cursor(
                                row.joinedAt(), row.round().id.number(), row.contest().id))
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
