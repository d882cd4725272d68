package twenty48.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.Map;

/** A response, with the checks that tests make of most. Header names are in lower case. */
public record Answer(int status, Map<String, String> headers, String body) {
    public String header(String name) {
        return headers.get(name.toLowerCase(Locale.ROOT));
    }

    public String mediaType() {
        return headers.getOrDefault("content-type", "").replaceAll(";.*", "");
    }

    public JsonNode json() {
        return Json.strict(body);
    }

    public JsonNode expect(int expected) {
        assertThat(status).as(body).isEqualTo(expected);
        return json();
    }

    public JsonNode ok() {
        return expect(200);
    }

    public JsonNode problem(int expected, String code) {
        JsonNode problem = expect(expected);
        assertThat(problem.path("code").asText()).as(body).isEqualTo(code);
        return problem;
    }

    public JsonNode invalid(String field) {
        JsonNode problem = problem(400, "invalid-request");
        assertThat(problem.at("/errors/0/field").asText()).as(body).isEqualTo(field);
        assertThat(problem.path("detail").asText()).contains(field);
        return problem;
    }
}
