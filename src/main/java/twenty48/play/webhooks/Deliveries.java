package twenty48.play.webhooks;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import twenty48.admission.Chores;
import twenty48.contest.Announcement;
import twenty48.contest.Contest;
import twenty48.contest.Round;
import twenty48.contest.Table;
import twenty48.outcome.Attempt;
import twenty48.outcome.Page;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.store.contests.ContestReader;
import twenty48.store.contests.StandingReader;
import twenty48.store.outbox.EventLeases;

/** Keeps some events on their way to the receiver, and tries those that fail again, with growing pauses. */
@Singleton
public final class Deliveries {
    /** For each replica. */
    public static final int MAX_AT_ONCE = 64;

    /** How long a receiver has to answer. */
    public static final Duration PATIENCE = Duration.ofSeconds(15);

    private static final Duration LEASE = PATIENCE.plusSeconds(5);
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_RETRY_PAUSE = Duration.ofHours(1);

    private final EventLeases leases;
    private final ContestReader contests;
    private final StandingReader standings;
    private final Chores chores;
    private final Clock clock;
    private final MeterRegistry registry;

    /** Only the chore uses this. If the replica dies, the leases run out and others take over. */
    private final List<CompletableFuture<EventLeases.Result>> underWay = new ArrayList<>();

    Deliveries(
            EventLeases leases,
            ContestReader contests,
            StandingReader standings,
            Chores chores,
            Clock clock,
            MeterRegistry registry) {
        this.leases = leases;
        this.contests = contests;
        this.standings = standings;
        this.chores = chores;
        this.clock = clock;
        this.registry = registry;
    }

    /** Begins to deliver. {@code post} must tell within {@link #PATIENCE} whether the receiver took the event. */
    public void start(Function<Webhook, CompletionStage<Boolean>> post) {
        List.of(true, false).forEach(this::counter);
        chores.repeat(PAUSE, () -> {
            for (boolean more = true; more; ) {
                more = step(post);
            }
        });
    }

    /** Returns whether to go on at once, which it does only while events get through: a receiver that is down must not keep the writer busy. */
    private boolean step(Function<Webhook, CompletionStage<Boolean>> post) {
        List<EventLeases.Result> done = new ArrayList<>();
        underWay.removeIf(result -> result.isDone() && done.add(result.join()));
        List<CompletableFuture<EventLeases.Result>> sent =
                leases.exchange(done, MAX_AT_ONCE - underWay.size(), clock.instant(), LEASE).stream()
                        .map(event -> send(event, post))
                        .toList();
        underWay.addAll(sent);
        CompletableFuture.allOf(sent.toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, PAUSE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        return underWay.stream()
                .anyMatch(result -> result.isDone() && result.join().retryAt() == null);
    }

    private CompletableFuture<EventLeases.Result> send(
            EventLeases.Leased event, Function<Webhook, CompletionStage<Boolean>> post) {
        // In whole seconds, so that events which fail together take one statement.
        Duration pause =
                Collections.min(List.of(LONGEST_RETRY_PAUSE, Duration.ofSeconds(1L << Math.min(event.tries(), 12))));
        Instant retryAt = clock.instant().plus(pause).truncatedTo(ChronoUnit.SECONDS);
        return Attempt.of(
                        () -> post.apply(webhookOf(event)).toCompletableFuture().thenApply(taken -> {
                            counter(taken).increment();
                            return taken;
                        }))
                .fold(
                        posted -> posted,
                        refusal -> CompletableFuture.completedFuture(refusal.reason() == Reason.CONTEST_NOT_FOUND))
                .thenApply(finished -> new EventLeases.Result(event.id(), finished ? null : retryAt));
    }

    private Webhook webhookOf(EventLeases.Leased event) {
        Announcement announcement = event.announcement().orThrow();
        if (!(announcement instanceof Announcement.RoundFinal closed)) {
            return new Webhook(event.id(), announcement, null);
        }
        Contest contest = contests.get(closed.contest());
        // A replica whose clock is behind must still show the round as final.
        Instant now = Collections.max(List.of(clock.instant(), closed.at()));
        Round round = contests.round(contest, closed.round(), now);
        // A requestId can give a new contest the ID of a deleted one.
        if (!closed.closedAt().equals(round.closesAt())) {
            throw new Refusal(Reason.CONTEST_NOT_FOUND);
        }
        return new Webhook(
                event.id(), closed, new Table(round, standings.page(contest, round, null, Page.MAX_SIZE, now)));
    }

    private Counter counter(boolean taken) {
        return Counter.builder("twenty48.webhook.posts")
                .description("Requests to the receiver")
                .tag("outcome", taken ? "delivered" : "failed")
                .register(registry);
    }
}
