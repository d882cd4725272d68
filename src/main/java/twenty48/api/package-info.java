/** A folder for each subject. Each resource method parses its input, calls one use case and maps the result. */
@NullMarked
package twenty48.api;

import org.jspecify.annotations.NullMarked;
