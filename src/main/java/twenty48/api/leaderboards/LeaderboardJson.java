package twenty48.api.leaderboards;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.play.Leaderboards;

@Schema(
        name = "Leaderboard",
        description = "A page of results: best score first, then earliest finish, then `watchId`.")
public record LeaderboardJson(
        List<LeaderboardEntry> items,

        @Schema(nullable = true, description = "The `cursor` of the next page, or `null` on the last.") @Nullable
        String nextCursor) {
    public static LeaderboardJson of(Leaderboards.Page page) {
        return new LeaderboardJson(
                page.scores().stream().map(LeaderboardEntry::of).toList(),
                page.next() == null ? null : Cursors.write(page.next()));
    }
}
