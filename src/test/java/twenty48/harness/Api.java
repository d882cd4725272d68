package twenty48.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;
import io.restassured.config.EncoderConfig;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A client of one server. Every response that it returns has been checked against the committed spec. */
public final class Api {
    /** At its defaults, like most Java clients, it offers each server an upgrade to HTTP/2. */
    private static final HttpClient POOL = HttpClient.newHttpClient();

    private final String origin;
    private final boolean pooled;

    Api(String origin, boolean pooled) {
        this.origin = origin;
        this.pooled = pooled;
    }

    /** The same client on kept-alive connections, for tests that make thousands of requests. */
    public Api pooled() {
        return new Api(origin, true);
    }

    public Answer get(String uri) {
        return send("GET", uri, null, Map.of());
    }

    public Answer post(String uri) {
        return send("POST", uri, null, Map.of());
    }

    /** Sends a tree as it is, and a string with its single quotes made double. */
    public Answer post(String uri, Object body) {
        String text = body instanceof String written
                ? written.replace('\'', '"')
                : Json.tree(body).toString();
        return send("POST", uri, text.getBytes(UTF_8), Map.of("Content-Type", "application/json"));
    }

    public Answer delete(String uri) {
        return send("DELETE", uri, null, Map.of());
    }

    public JsonNode create(Object body) {
        return post("/v1/games", body).expect(201);
    }

    /** Creates a game and returns its play ID. */
    public String start(Object body) {
        return create(body).get("id").asText();
    }

    public JsonNode game(String id) {
        return get("/v1/games/" + id).ok();
    }

    public Answer move(String id, Object direction) {
        return post("/v1/games/" + id + "/moves/" + direction);
    }

    public List<String> startAll(List<?> bodies) {
        return post("/v1/batch/games", Map.of("items", bodies))
                .expect(201)
                .get("items")
                .findValuesAsText("id");
    }

    /** Plays a list of moves as a batch of one, and returns that item's result. */
    public JsonNode play(String id, String moves) {
        return post("/v1/batch/moves", Map.of("items", List.of(Map.of("id", id, "moves", moves))))
                .ok()
                .at("/items/0");
    }

    public Answer undo(String id, int steps) {
        return post("/v1/games/" + id + "/undo?steps=" + steps);
    }

    public Answer send(String method, String uri, byte[] body, Map<String, String> headers) {
        return Spec.check(
                method, uri, pooled ? viaPool(method, uri, body, headers) : viaRestAssured(method, uri, body, headers));
    }

    /** Writes a request that no HTTP library would, or that needs a connection of its own. */
    public Answer raw(String method, String uri, String... headers) {
        try (Socket socket = connect()) {
            String lines = Stream.of(headers).map(header -> header + "\r\n").collect(joining());
            socket.getOutputStream()
                    .write((method + " " + uri + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + lines
                                    + "\r\n")
                            .getBytes(UTF_8));
            String[] parts = readResponse(socket.getInputStream()).split("\r\n\r\n", 2);
            Map<String, String> received = parts[0].lines()
                    .skip(1)
                    .map(line -> line.split(": ", 2))
                    .collect(Collectors.toMap(
                            pair -> pair[0].toLowerCase(Locale.ROOT), pair -> pair[1], (first, second) -> first));
            return new Answer(Integer.parseInt(parts[0].substring(9, 12)), received, parts[1]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads to the end, or in an event stream to the end of the first event. */
    private static String readResponse(InputStream input) throws IOException {
        String text = "";
        byte[] buffer = new byte[1 << 16];
        for (int count = input.read(buffer); count > 0; count = input.read(buffer)) {
            text += new String(buffer, 0, count, UTF_8);
            if (text.contains(": text/event-stream\r\n") && text.contains("}\n\n")) {
                break;
            }
        }
        return text;
    }

    public Socket connect() throws IOException {
        Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), URI.create(origin).getPort());
        socket.setSoTimeout(30_000);
        return socket;
    }

    private Answer viaRestAssured(String method, String uri, byte[] body, Map<String, String> headers) {
        RequestSpecification request = RestAssured.given()
                .config(RestAssured.config()
                        .encoderConfig(EncoderConfig.encoderConfig()
                                .appendDefaultContentCharsetToContentTypeIfUndefined(false)))
                .urlEncodingEnabled(false)
                .headers(headers);
        Response response = (body == null ? request : request.body(body)).request(method, origin + uri);
        Map<String, String> received = new HashMap<>();
        response.headers()
                .forEach(header -> received.put(header.getName().toLowerCase(Locale.ROOT), header.getValue()));
        return new Answer(response.statusCode(), received, new String(response.asByteArray(), UTF_8));
    }

    private Answer viaPool(String method, String uri, byte[] body, Map<String, String> headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(origin + uri))
                .timeout(Duration.ofSeconds(60))
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofByteArray(body));
        headers.forEach(request::header);
        try {
            HttpResponse<String> response = POOL.send(request.build(), HttpResponse.BodyHandlers.ofString());
            Map<String, String> received = new HashMap<>();
            response.headers().map().forEach((name, values) -> received.put(name, values.get(0)));
            return new Answer(response.statusCode(), received, response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
