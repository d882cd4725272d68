package twenty48.api.response;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.ProblemType;
import twenty48.api.problem.Rejection;
import twenty48.game.Game;
import twenty48.game.Refusal;

@Schema(description = "An error, as RFC 9457 describes it.")
@RegisterForReflection
public record Problem(
        @Schema(description = "`urn:twenty48:problem:` and the code.")
        String type,

        String title,
        int status,

        @Schema(description = "What to change. For people: the wording may change.")
        String detail,

        @Schema(description = "What programs should branch on. Later releases may add codes.")
        String code,

        @Schema(nullable = true, description = "The input that is at fault, if any.") @Nullable
        List<FieldError> errors,

        @Schema(nullable = true, description = "The game as it is now, with `version-conflict`.") @Nullable
        GameJson game) {
    public static final String MEDIA_TYPE = "application/problem+json";

    @Schema(description = "A field, parameter or header, and what is wrong with it.")
    public record FieldError(String field, String message) {}

    public static Problem of(Rejection rejection) {
        String field = rejection.field();
        return of(
                rejection.type(),
                rejection,
                field == null ? null : List.of(new FieldError(field, rejection.reason())),
                null);
    }

    public static Problem of(Refusal refusal) {
        Game game = refusal.game();
        return of(
                ProblemType.of(refusal.reason()),
                refusal,
                null,
                game == null ? null : GameJson.of(game.watchId(), game));
    }

    private static Problem of(
            ProblemType type, Exception cause, @Nullable List<FieldError> errors, @Nullable GameJson game) {
        String detail = requireNonNull(cause.getMessage());
        return new Problem(
                "urn:twenty48:problem:" + type.code(), type.title(), type.status(), detail, type.code(), errors, game);
    }
}
