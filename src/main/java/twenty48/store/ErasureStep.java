package twenty48.store;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.outcome.ListCursor;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;

/** As much of a large delete as one transaction may do. Each method returns whether its subject is all gone. */
final class ErasureStep {
    static final int MAX_GAMES = 1_000;

    /** Above the chunks of the longest game, so that each step removes at least one. */
    private static final int MAX_ROWS = 8_000;

    private static final int MAX_CONTESTS = 50;

    private final Tables tables;
    private final Tally tally;
    private int games;
    private int rows;

    ErasureStep(Tables tables, Tally tally) {
        this.tables = tables;
        this.tally = tally;
    }

    int rows() {
        return rows;
    }

    boolean eraseOwner(PlayerId owner) {
        tables.contests().update("deleting = true where ownerId = ?1 and not deleting", owner.bits());
        if (!eraseGames(owner, null)) {
            return false;
        }
        List<ContestId> contests = tables.contests().page(owner, ListCursor.START, MAX_CONTESTS + 1).stream()
                .map(row -> new ContestId(row.id))
                .toList();
        return contests.stream().limit(MAX_CONTESTS).allMatch(this::eraseContest) && contests.size() <= MAX_CONTESTS;
    }

    boolean eraseContest(ContestId id) {
        // The update also waits for a start that holds the contest, and keeps out the next.
        tables.contests().update("deleting = true where id = ?1", id.bits());
        if (!eraseGames(null, id)) {
            return false;
        }
        rows += tables.contests().deleteParts(id, MAX_ROWS - rows);
        if (rows >= MAX_ROWS) {
            return false;
        }
        tables.contests().delete("id", id.bits());
        return true;
    }

    boolean erasePlayer(ContestId id, PlayerId player) {
        if (tables.contests().lock(id).isEmpty()) {
            throw new Refusal(Reason.CONTEST_NOT_FOUND);
        }
        tables.contests().bar(id, player);
        return eraseGames(player, id);
    }

    private boolean eraseGames(@Nullable PlayerId owner, @Nullable ContestId contest) {
        List<WatchId> chosen = new ArrayList<>();
        Map<UUID, Set<UUID>> playersByContest = new TreeMap<>();
        for (OwnedGameRepository.Erasable game : tables.owned().some(owner, contest, MAX_GAMES)) {
            if (games == MAX_GAMES || rows + 1 + game.chunks() > MAX_ROWS) {
                break;
            }
            games++;
            rows += 1 + game.chunks();
            tally.deleted += game.discarded() ? 0 : 1;
            chosen.add(game.game());
            if (game.contestId() != null) {
                playersByContest
                        .computeIfAbsent(game.contestId(), id -> new HashSet<>())
                        .add(game.ownerId());
            }
        }
        // Games before standings, as moves lock them.
        tables.games().deleteWhole(chosen);
        playersByContest.forEach(tables.standings()::deleteOfPlayers);
        return tables.owned().some(owner, contest, 1).isEmpty();
    }
}
