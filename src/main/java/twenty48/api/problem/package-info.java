/** The kinds of error that the API reports. */
@NullMarked
package twenty48.api.problem;

import org.jspecify.annotations.NullMarked;
