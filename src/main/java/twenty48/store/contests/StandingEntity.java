package twenty48.store.contests;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.contest.Round;
import twenty48.contest.RoundStatus;
import twenty48.contest.Standing;
import twenty48.game.ContestEntry;
import twenty48.game.Game;
import twenty48.game.Status;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.store.games.StandingUpdate;

/** A player's best game in a round. A move changes it by the rule in {@link StandingUpdate}. */
@Entity
@Table(name = "standing")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
class StandingEntity {
    @EmbeddedId
    SeatKey id;

    String player;
    UUID watchId;
    long score;
    long maxTile;
    int moveCount;
    boolean playing;
    long reachedAt;

    static StandingEntity of(Game first) {
        ContestEntry entry = requireNonNull(first.setup().contest());
        StandingEntity row = new StandingEntity();
        row.id = SeatKey.of(entry);
        row.player = entry.player();
        row.watchId = first.watchId().bits();
        row.maxTile = first.board().maxTile();
        row.playing = first.status() == Status.PLAYING;
        row.reachedAt = first.createdAt().toEpochMilli();
        return row;
    }

    Standing toStanding(@Nullable Long rank, Round round) {
        return new Standing(
                rank,
                new PlayerId(id.playerId()),
                player,
                score,
                maxTile,
                moveCount,
                playing && round.status() != RoundStatus.CLOSED,
                new WatchId(watchId),
                Instant.ofEpochMilli(reachedAt));
    }
}
