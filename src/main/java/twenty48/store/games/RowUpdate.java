package twenty48.store.games;

import java.util.List;
import twenty48.identity.WatchId;

/**
 * New values for {@link GameColumns#CHANGING_NAMES}, to be written only if the row is still the one that was read. The
 * time of creation tells a game from an earlier one with its ID.
 */
public record RowUpdate(WatchId game, long versionRead, long createdAt, List<Object> values) {}
