/** The HTTP front door, with a folder for each subject. A method parses its input, calls one use case and maps the result. */
@NullMarked
package twenty48.api;

import org.jspecify.annotations.NullMarked;
