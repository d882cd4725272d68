package twenty48.ops;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import twenty48.harness.Api;
import twenty48.harness.Clients;
import twenty48.harness.Server;

class RetentionIT {
    @Test
    void onlyGamesThatWereLeftAloneForLongEnoughAreDeleted() {
        try (Server server = new Server().with("TWENTY48_RETENTION", "30d").start()) {
            Api api = server.api().pooled();
            List<String> ids = Clients.run(
                            8,
                            client -> IntStream.range(0, 80)
                                    .mapToObj(i -> api.start("{'seed': 'hello'}"))
                                    .toList())
                    .get(0);
            age(server, 31);
            api.move(ids.get(0), "left").ok();
            age(server, 29);

            server.stop();
            server.start();

            await().until(() -> server.database().number("select count(*) from game") == 1);
            api.game(ids.get(0));
        }
    }

    private static void age(Server server, int days) {
        server.database()
                .execute("update game set updated_at = updated_at - "
                        + Duration.ofDays(days).toMillis());
    }
}
