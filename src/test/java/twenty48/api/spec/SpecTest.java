package twenty48.api.spec;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static twenty48.harness.Expect.ok;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twenty48.harness.Example;
import twenty48.harness.HttpTest;
import twenty48.harness.Spec;

@QuarkusTest
public class SpecTest extends HttpTest {
    static List<Spec.Route> routes() {
        return Spec.ROUTES;
    }

    @Test
    void theCommittedSpecIsTheServedOne() {
        assertThat(ok(api.get("/q/openapi?format=json")))
                .withFailMessage("The committed spec is stale. Run: cp target/openapi/openapi.yaml openapi/")
                .isEqualTo(Spec.DOCUMENT);
    }

    @ParameterizedTest
    @MethodSource("routes")
    void everyOperationWorksOnItsExamples(Spec.Route route) {
        assertThat(Example.of(route, api))
                .isNotEmpty()
                .allSatisfy(
                        example -> assertThat(example.sendTo(api).statusCode()).isBetween(200, 299));
    }

    @Test
    void swaggerUiIsPackaged() {
        given().get("/q/swagger-ui/")
                .then()
                .body(containsString("Twenty48 API"), containsString("/swagger/example-ids.js"));
        given().get("/swagger/example-ids.js").then().statusCode(200);
    }
}
