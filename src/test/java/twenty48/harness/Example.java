package twenty48.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static twenty48.harness.Expect.ok;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A request as the spec shows it, on a real game. */
public record Example(Spec.Route route, String uri, String body) {
    private static final String ZEROS = "0".repeat(32);

    /** One request for each example of the operation's body, on games that the operation can succeed with. */
    public static List<Example> of(Spec.Route route, Client api) {
        String ranked = api.start("{'ranked': {'player': 'example'}}");
        api.play(ranked, "LURD");
        return of(
                route,
                api.start("{'seed': 'hello', 'moves': 'LRD'}"),
                ok(api.post("/v1/games/" + ranked + "/resign")).get("watchId").asText());
    }

    public static List<Example> of(Spec.Route route, String id, String watchId) {
        UnaryOperator<String> real = text -> text.replace("g_" + ZEROS, id).replace("w_" + ZEROS, watchId);
        String path = route.template();
        for (JsonNode reference : route.operation().path("parameters")) {
            JsonNode parameter = Spec.resolve(reference);
            path = path.replace(
                    "{" + parameter.get("name").asText() + "}",
                    parameter.path("example").asText());
        }
        String uri = real.apply(path);
        JsonNode examples = route.operation().at("/requestBody/content/application~1json/examples");
        return examples.isMissingNode()
                ? List.of(new Example(route, uri, ""))
                : examples.valueStream()
                        .map(example -> new Example(
                                route, uri, real.apply(example.get("value").toString())))
                        .toList();
    }

    /** Accepts just the media types that the spec lists for the operation, as generated clients do. */
    public Response sendTo(Client api) {
        String accept = route.operation()
                .get("responses")
                .valueStream()
                .flatMap(response -> Spec.resolve(response).path("content").propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .collect(joining(", "));
        return uri.endsWith("/events")
                ? Spec.check(route.method(), uri, api.raw(route.method(), uri, "Accept: " + accept))
                : api.send(route.method(), uri, body.isEmpty() ? null : body.getBytes(UTF_8), "Accept", accept);
    }
}
