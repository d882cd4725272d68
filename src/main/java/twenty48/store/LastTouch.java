package twenty48.store;

import java.time.Instant;
import twenty48.identity.WatchId;

/** When a game last changed. */
public record LastTouch(WatchId game, Instant at) {}
