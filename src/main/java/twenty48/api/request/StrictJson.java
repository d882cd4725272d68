package twenty48.api.request;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.ProblemType;
import twenty48.api.problem.Rejection;

/** Reads request bodies so that no mistake passes silently, and each is reported under its field's name. */
public final class StrictJson {
    private static final int MAX_DEPTH = 32;

    /** More than any valid request has. Without it, 4 MiB of tiny objects would take over 100 MiB of heap. */
    private static final int MAX_TOKENS = 400_000;

    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .addModule(Scalars.module())
            .build();

    @RegisterForReflection
    record NoFields() implements Body {}

    private StrictJson() {}

    /** An empty body, like {@code null}, means an object without fields. */
    public static <T> T read(byte[] body, Class<T> type) {
        String json = BodyText.decode(body);
        try {
            return MAPPER.readValue(hasValue(json) ? json : "{}", type);
        } catch (JsonMappingException e) {
            throw explain(e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void requireNoFields(byte[] body) {
        read(body, NoFields.class);
    }

    /** Checks the syntax of the whole text first, so that broken JSON is never reported as a wrong field. */
    private static boolean hasValue(String json) throws IOException {
        try (JsonParser parser = MAPPER.createParser(json)) {
            try {
                JsonToken first = parser.nextToken();
                for (int tokens = 1; !parser.getParsingContext().inRoot(); tokens++) {
                    if (tokens > MAX_TOKENS) {
                        throw Rejection.invalid("body", "holds more values than any request may; send fewer items");
                    }
                    parser.nextToken();
                }
                if (parser.nextToken() != null) {
                    throw malformed("has more after its first value", parser.currentTokenLocation());
                }
                return first != null && first != JsonToken.VALUE_NULL;
            } catch (StreamConstraintsException e) {
                throw malformed(
                        "is nested over " + MAX_DEPTH + " deep, or has an overlong name or number,",
                        parser.currentLocation());
            } catch (JsonProcessingException e) {
                if (e.getOriginalMessage().startsWith("Duplicate ")) {
                    throw Rejection.invalid(path(parser.getParsingContext()), "is given twice; keep one");
                }
                throw malformed("is not valid JSON", parser.currentLocation());
            }
        }
    }

    private static Rejection malformed(String fault, JsonLocation at) {
        return new Rejection(
                ProblemType.MALFORMED_JSON,
                "The body " + fault + " near line " + at.getLineNr() + ", column " + at.getColumnNr()
                        + ". Send one object, with names and text in double quotes, and no comments or trailing commas.");
    }

    private static Rejection explain(JsonMappingException e) {
        String field = "";
        for (JsonMappingException.Reference step : e.getPath()) {
            field = append(field, step.getFieldName(), step.getIndex());
        }
        if (e instanceof UnrecognizedPropertyException unknown) {
            String known = unknown.getKnownPropertyIds().stream()
                    .map(Object::toString)
                    .sorted()
                    .collect(joining(", "));
            return Rejection.invalid(
                    field,
                    "is not a field here; " + (known.isEmpty() ? "this route takes none" : "the fields are " + known));
        }
        if (e instanceof Scalars.WrongValue) {
            return Rejection.invalid(field, e.getOriginalMessage());
        }
        boolean array = e instanceof MismatchedInputException mismatch
                && mismatch.getTargetType() != null
                && Collection.class.isAssignableFrom(mismatch.getTargetType());
        return Rejection.invalid(field.isEmpty() ? "body" : field, array ? "must be an array" : "must be an object");
    }

    private static String path(JsonStreamContext context) {
        return context.inRoot()
                ? ""
                : append(path(context.getParent()), context.getCurrentName(), context.getCurrentIndex());
    }

    private static String append(String path, @Nullable String name, int index) {
        if (name == null) {
            return path + "[" + index + "]";
        }
        return (path.isEmpty() ? "" : path + ".") + (name.isEmpty() ? "\"\"" : Rejection.quote(name));
    }
}
