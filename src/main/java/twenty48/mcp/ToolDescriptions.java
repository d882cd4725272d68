package twenty48.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** All that a model is told about the game and the tools. No text names a tool that an operator may leave out. */
final class ToolDescriptions {
    static final String INSTRUCTIONS = "Plays 2048. Call new_game, and then move with its id until the status is over.";

    private static final String JSON = read();

    private ToolDescriptions() {}

    static List<McpSchema.Tool> all(int maxMoves) {
        ObjectMapper mapper = new ObjectMapper();
        try {
            JsonNode file = mapper.readTree(JSON.replace("{maxMoves}", Integer.toString(maxMoves)));
            return file.get("tools")
                    .valueStream()
                    .map(tool -> mapper.convertValue(
                            ((ObjectNode) tool).set("outputSchema", file.get("outputSchema")), McpSchema.Tool.class))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read() {
        try (InputStream file = ToolDescriptions.class.getResourceAsStream("/mcp-tools.json")) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
