package twenty48.api.http;

import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.core.Application;

/** Resource methods may block, as each runs on a thread of its {@link RunsIn lane}. Those of moves say that they do not. */
@Blocking
public final class ApiApplication extends Application {}
