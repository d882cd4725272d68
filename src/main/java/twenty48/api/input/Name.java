package twenty48.api.input;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A name that other people will see. It is judged as {@link Input#name} will store it. */
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = Name.Check.class)
public @interface Name {
    int max();

    String message() default
            "must have 1 to {max} characters, and none that is a control or overrides the direction of text";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    final class Check implements ConstraintValidator<Name, String> {
        private static final Pattern BIDI_OVERRIDE = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069]");

        /** No character has a longer decomposed form, and normalizing long text is slow. */
        private static final int MAX_GROWTH = 10;

        private int max;

        @Override
        public void initialize(Name name) {
            max = name.max();
        }

        @Override
        public boolean isValid(@Nullable String given, ConstraintValidatorContext context) {
            return given == null || (given.strip().length() <= MAX_GROWTH * max && isName(Input.name(given)));
        }

        private boolean isName(String name) {
            return Input.isText(name, max) && !BIDI_OVERRIDE.matcher(name).find();
        }
    }
}
