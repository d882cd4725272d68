package twenty48.play.watching;

import static java.util.stream.Collectors.groupingBy;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import twenty48.admission.Caller;
import twenty48.admission.Chores;
import twenty48.admission.Cost;
import twenty48.contest.Contest;
import twenty48.contest.Round;
import twenty48.contest.Table;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.store.contests.ContestReader;

/** Tells readers how contests stand. Each tick reads a contest once, however many watch it. */
@Singleton
public final class ContestWatchers {
    private static final Duration TICK = Duration.ofMillis(800);

    /** What a reader has been told. */
    private record Told(Contest contest, Table table, Instant at) {}

    private final ContestReader reader;
    private final Streams streams;
    private final Clock clock;
    private final Map<ContestWatch, Told> told = new ConcurrentHashMap<>();

    ContestWatchers(ContestReader reader, Streams streams, Clock clock) {
        this.reader = reader;
        this.streams = streams;
        this.clock = clock;
    }

    /** Shows the standings at once, and any news until the watch is removed. */
    public void add(Caller caller, ContestWatch watch) {
        caller.charge(Cost.ofPage(watch.limit()));
        Told first = read(reader.get(watch.contest()), watch.limit());
        streams.open(
                watch,
                () -> {
                    if (watch.offer().test(new ContestWatch.News(List.of(), first.table()))) {
                        told.put(watch, first);
                    }
                },
                watch.end());
    }

    public void remove(ContestWatch watch) {
        told.remove(watch);
        streams.close(watch);
    }

    void start(@Observes StartupEvent event, Chores chores) {
        chores.repeat(
                TICK,
                () -> new HashMap<>(told)
                        .entrySet().stream()
                                .collect(groupingBy(each -> each.getKey().contest()))
                                .values()
                                .forEach(this::tell));
    }

    private void tell(List<Map.Entry<ContestWatch, Told>> watches) {
        Told present;
        try {
            present = read(
                    watches.get(0).getValue().contest(),
                    watches.stream()
                            .mapToInt(each -> each.getKey().limit())
                            .max()
                            .orElseThrow());
        } catch (Refusal refusal) {
            if (refusal.reason() == Reason.STORAGE_UNAVAILABLE) {
                throw refusal;
            }
            watches.forEach(each -> (refusal.reason() == Reason.CONTEST_NOT_FOUND
                            ? each.getKey().deleted()
                            : each.getKey().end())
                    .run());
            return;
        }
        Map<Integer, Round> rounds = new HashMap<>(
                Map.of(present.table().round().number(), present.table().round()));
        watches.forEach(each -> tell(each.getKey(), each.getValue(), present, rounds));
    }

    private void tell(ContestWatch watch, Told before, Told present, Map<Integer, Round> rounds) {
        Contest contest = present.contest();
        // A requestId can give a new contest the ID of a deleted one.
        if (!contest.secret().equals(before.contest().secret())) {
            watch.deleted().run();
            return;
        }
        List<Round> changed = contest.terms().schedule().roundsChanged(before.at(), present.at()).stream()
                .map(number -> rounds.computeIfAbsent(
                        number,
                        unread -> reader.rounds(List.of(contest), each -> number, present.at())
                                .get(0)))
                .toList();
        Table table = present.table().first(watch.limit());
        boolean same = table.equals(before.table());
        if ((same && changed.isEmpty()) || watch.offer().test(new ContestWatch.News(changed, same ? null : table))) {
            told.replace(watch, new Told(contest, table, present.at()));
        }
    }

    /** Goes by the schedule that is known, and reads again if that has changed which round is the latest. */
    private Told read(Contest known, int limit) {
        Instant now = clock.instant();
        Map.Entry<Contest, Table> live = reader.live(known.id(), known.latestRound(now), limit, now);
        return live.getKey().latestRound(now) == known.latestRound(now)
                ? new Told(live.getKey(), live.getValue(), now)
                : read(live.getKey(), limit);
    }
}
