package twenty48.play.webhooks;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.contest.Announcement;
import twenty48.contest.Table;

/**
 * What one request tells the receiver.
 *
 * @param table for a round, its first standings as they are now, so that no erased name is ever sent
 */
public record Webhook(
        UUID id, Announcement announcement, @Nullable Table table) {}
