package twenty48.api.request;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import twenty48.api.problem.ProblemType;
import twenty48.api.problem.Rejection;

/** Decodes a body as editors and shells save it: UTF-8, or UTF-16 behind a byte-order mark. */
final class BodyText {
    private BodyText() {}

    /** Refuses invalid bytes, because replacing them would silently change a seed. */
    static String decode(byte[] body) {
        char mark = body.length < 2 ? 0 : ByteBuffer.wrap(body).getChar();
        try {
            String text = (mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(body))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw new Rejection(ProblemType.MALFORMED_JSON, "The body is not valid UTF-8. Save or send it as UTF-8.");
        }
    }
}
