package twenty48.play.contests;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import twenty48.admission.Caller;
import twenty48.admission.Cost;
import twenty48.contest.Contest;
import twenty48.contest.Round;
import twenty48.contest.Seat;
import twenty48.contest.Secret;
import twenty48.contest.Terms;
import twenty48.game.Game;
import twenty48.game.Setup;
import twenty48.identity.ContestId;
import twenty48.identity.Key;
import twenty48.identity.PlayId;
import twenty48.identity.RequestId;
import twenty48.outcome.FoundOrCreated;
import twenty48.outcome.ListCursor;
import twenty48.outcome.Page;
import twenty48.play.Randomness;
import twenty48.play.games.HeldGame;
import twenty48.rules.Seed;
import twenty48.store.contests.ContestReader;
import twenty48.store.contests.ContestWriter;

/** Creates and reads contests, and starts their games. */
@Singleton
public final class Contests {
    private final ContestReader reader;
    private final ContestWriter writer;
    private final Clock clock;
    private final Randomness random;

    Contests(ContestReader reader, ContestWriter writer, Clock clock, Randomness random) {
        this.reader = reader;
        this.writer = writer;
        this.clock = clock;
        this.random = random;
    }

    /** Waits for the commit, as the round of a contest that exists already has to be read after it. */
    public FoundOrCreated<ContestView> create(
            Caller caller, Terms terms, @Nullable String code, @Nullable RequestId request) {
        Key owner = caller.requireKey();
        Secret secret = new Secret(random.hex() + random.hex());
        Contest contest = new Contest(
                request == null ? new ContestId(random.bits()) : owner.contestOf(request),
                owner.playerId(),
                terms,
                secret,
                code == null ? null : secret.hashOfCode(code));
        caller.charge(1);
        return writer.create(caller, contest, clock.instant())
                .toCompletableFuture()
                .join()
                .map(this::view);
    }

    public ContestView get(ContestId id) {
        return view(reader.get(id));
    }

    public Page<ContestView, ListCursor> ownedBy(Caller caller, ListCursor after, int limit) {
        caller.charge(Cost.ofPage(limit));
        return reader.ownedBy(caller.requireKey().playerId(), after, limit).mapAll(this::views);
    }

    /** Starts the key's next game in the open round, or returns the one that it is to go on with. */
    public CompletionStage<FoundOrCreated<HeldGame>> start(
            Caller caller, ContestId id, String name, @Nullable String code) {
        Key key = caller.requireKey();
        caller.charge(ContestWriter.START_WEIGHT - 1);
        return writer.start(caller, id, locked -> {
            Instant now = clock.instant();
            Contest contest = locked.contest();
            int round = contest.latestRound(now);
            IntFunction<PlayId> playIdOf = attempt -> key.playId(key.nonceOf(id, round, attempt));
            Seat seat = locked.seatOf(
                    key.playerId(), round, attempt -> playIdOf.apply(attempt).watchId(), now);
            Optional<Game> latest = contest.admit(seat, code, now);
            if (latest.isPresent()) {
                return new FoundOrCreated<>(new HeldGame(playIdOf.apply(seat.attemptsUsed()), latest.get()), false);
            }
            UUID nonce = key.nonceOf(id, round, seat.attemptsUsed() + 1);
            PlayId playId = key.playId(nonce);
            Setup setup = contest.setup(
                    round, key.playerId(), requireNonNullElse(seat.player(), name), new Seed(random.hex()));
            Game game = Game.begin(playId.watchId(), setup, null, now);
            locked.add(game, seat, nonce);
            return new FoundOrCreated<>(new HeldGame(playId, game), true);
        });
    }

    private ContestView view(Contest contest) {
        return views(List.of(contest)).get(0);
    }

    private List<ContestView> views(List<Contest> contests) {
        Instant now = clock.instant();
        List<Round> rounds = reader.rounds(contests, contest -> contest.latestRound(now), now);
        return IntStream.range(0, contests.size())
                .mapToObj(i -> new ContestView(contests.get(i), rounds.get(i)))
                .toList();
    }
}
