package twenty48.store.outbox;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/** How many events wait, and since which millisecond the oldest has. */
@RegisterForReflection
public record Backlog(long events, @Nullable Long oldest) {}
