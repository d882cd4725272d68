package twenty48.api.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Writes enums as the API's words, and instants always with milliseconds, so that they sort as text. */
@Singleton
public final class JsonStyle implements ObjectMapperCustomizer {

    @Override
    public void customize(ObjectMapper mapper) {
        mapper.setEnumNamingStrategy(Words::of);
        mapper.registerModule(new SimpleModule().addSerializer(Instant.class, new JsonSerializer<>() {
            @Override
            public void serialize(Instant instant, JsonGenerator json, SerializerProvider provider) throws IOException {
                json.writeString(format(instant));
            }
        }));
    }

    /** Comes last, or the framework's own format for instants would replace ours. */
    @Override
    public int priority() {
        return MINIMUM_PRIORITY;
    }

    /** A DateTimeFormatter takes longer over a game's two instants than the rules take over its move. */
    private static String format(Instant instant) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(instant.getEpochSecond(), 0, ZoneOffset.UTC);
        // LocalDateTime leaves out seconds that are zero.
        return time + (time.getSecond() == 0 ? ":00." : ".")
                + Integer.toString(1_000 + instant.getNano() / 1_000_000).substring(1) + "Z";
    }
}
