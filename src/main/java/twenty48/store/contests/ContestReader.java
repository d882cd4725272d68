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
import twenty48.contest.Round;
import twenty48.contest.Standing;
import twenty48.contest.StandingCursor;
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

    /** A page of a key's contests, newest first. A damaged one is left out. */
    public Page<Contest, ListCursor> ownedBy(PlayerId owner, ListCursor after, int limit) {
        return Page.of(
                        health.readInBulk(() -> contestRows.page(owner, after, limit + 1)),
                        limit,
                        row -> new ListCursor(row.serial, row.id))
                .mapAll(rows -> rows.stream()
                        .flatMap(row -> Attempt.of(row::toContest).toOptional().stream())
                        .toList());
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
        long first = after == null ? 1 : after.rank() + 1;
        return Page.of(
                IntStream.range(0, rows.size())
                        .mapToObj(i -> rows.get(i).toStanding(first + i, contest.terms(), round, now))
                        .toList(),
                limit,
                last -> new StandingCursor(
                        round.number(), first + limit - 1, last.merit(), last.reachedAt(), last.playerId()));
    }

    public Optional<Standing> standing(Contest contest, Round round, PlayerId player, Instant now) {
        return health.readInBulk(() -> standingRows
                .findByIdOptional(SeatKey.of(contest.id(), player, round.number()))
                .map(row -> {
                    long rank = 1 + standingRows.countAbove(row, Standing.MAX_COUNTED_RANK);
                    return row.toStanding(rank > Standing.MAX_COUNTED_RANK ? null : rank, contest.terms(), round, now);
                }));
    }

    /** Whether a contest's game is its player's best in its round. */
    public boolean isStanding(ContestEntry entry, WatchId game) {
        return health.read(() -> standingRows.count("id = ?1 and watchId = ?2", SeatKey.of(entry), game.bits()) > 0);
    }
}
