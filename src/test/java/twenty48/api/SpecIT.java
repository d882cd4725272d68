package twenty48.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twenty48.harness.Example;
import twenty48.harness.HttpTest;
import twenty48.harness.Spec;

class SpecIT extends HttpTest {
    static List<Spec.Route> routes() {
        return Spec.ROUTES;
    }

    @Test
    void theCommittedSpecIsTheServedOne() {
        assertThat(api.get("/q/openapi?format=json").ok())
                .withFailMessage("The committed spec is stale. Run: cp target/openapi/openapi.yaml openapi/")
                .isEqualTo(Spec.DOCUMENT);
    }

    @ParameterizedTest
    @MethodSource("routes")
    void everyOperationWorksOnItsExamples(Spec.Route route) {
        assertThat(Example.of(route, api))
                .isNotEmpty()
                .allSatisfy(example -> assertThat(example.sendTo(api).status()).isBetween(200, 299));
    }

    @Test
    void swaggerUiIsPackaged() {
        assertThat(api.get("/q/swagger-ui/").body()).contains("Twenty48 API", "/swagger/example-game.js");
        assertThat(api.get("/swagger/example-game.js").status()).isEqualTo(200);
    }
}
