package twenty48.harness;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** For tests that can share one server. None of them may make it log a stack trace, a warning or a play ID. */
public abstract class HttpTest {
    protected static final Server server = new Server().start();
    protected static final Api api = server.api();

    private int logged;

    /** For tests that need a second server beside their own. */
    public static Api sharedApi() {
        return api;
    }

    @BeforeEach
    void markTheLog() {
        logged = server.log().length();
    }

    @AfterEach
    void nothingWasLogged() {
        assertThat(server.log().substring(logged)).isEmpty();
    }
}
