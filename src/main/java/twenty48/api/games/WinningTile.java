package twenty48.api.games;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.jspecify.annotations.Nullable;
import twenty48.rules.Rules;

/** A tile that a game can be played for. */
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = WinningTile.Check.class)
public @interface WinningTile {
    String message() default "must be a power of two from " + Rules.MIN_TARGET + " to 2^40";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    final class Check implements ConstraintValidator<WinningTile, Long> {
        @Override
        public boolean isValid(@Nullable Long tile, ConstraintValidatorContext context) {
            return tile == null || (tile >= Rules.MIN_TARGET && Rules.isGivenTile(tile));
        }
    }
}
