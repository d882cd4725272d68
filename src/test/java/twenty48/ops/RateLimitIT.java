package twenty48.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import twenty48.harness.Answer;
import twenty48.harness.Api;
import twenty48.harness.Clients;
import twenty48.harness.Server;

class RateLimitIT {
    @Test
    void aClientPastItsLimitIsRefusedUntilItSlowsDownWhateverItClaimsToBe() {
        try (Server server =
                new Server().with("TWENTY48_RATE_LIMIT_PER_SECOND", 2).start()) {
            Api api = server.api().pooled();

            List<Answer> answers = Clients.run(
                    40,
                    client -> api.send(
                            "POST", "/v1/games", "{}".getBytes(UTF_8), Map.of("X-Forwarded-For", "192.0.2." + client)));

            List<Answer> refused =
                    answers.stream().filter(answer -> answer.status() != 201).toList();
            assertThat(refused).isNotEmpty().allSatisfy(answer -> answer.problem(429, "rate-limited"));
            assertThat(server.database().number("select count(*) from game"))
                    .isEqualTo(answers.size() - refused.size());
            assertThat(api.get("/q/openapi").status()).isEqualTo(200);
            await().until(() -> api.post("/v1/games").status() == 201);
        }
    }
}
