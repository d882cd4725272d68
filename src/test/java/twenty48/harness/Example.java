package twenty48.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** A request as the spec shows it, on a real game. */
public record Example(Spec.Route route, String uri, String body) {
    private static final String MADE_UP_ID = "g_" + "0".repeat(32);

    /** One request for each example of the operation's body. */
    public static List<Example> of(Spec.Route route, JsonNode game) {
        String id = game.get("id").asText();
        String path = route.template();
        for (JsonNode reference : route.operation().path("parameters")) {
            JsonNode parameter = Spec.resolve(reference);
            path = path.replace(
                    "{" + parameter.get("name").asText() + "}",
                    parameter.path("example").asText());
        }
        String uri = path.replace(MADE_UP_ID, id);
        JsonNode examples = route.operation().at("/requestBody/content/application~1json/examples");
        return examples.isMissingNode()
                ? List.of(new Example(route, uri, ""))
                : examples.valueStream()
                        .map(example -> new Example(
                                route, uri, example.get("value").toString().replace(MADE_UP_ID, id)))
                        .toList();
    }

    public Answer sendTo(Api api) {
        return api.send(route.method(), uri, body.isEmpty() ? null : body.getBytes(UTF_8), Map.of());
    }
}
