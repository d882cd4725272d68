package twenty48.api.problem;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import twenty48.outcome.Reason;

/** The problems that are an operation's own, for the spec. Those that any operation can have are added there. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Refuses {
    Reason[] value();
}
