/** The ways in which a use case can end, whichever front door it was called through. */
@NullMarked
package twenty48.outcome;

import org.jspecify.annotations.NullMarked;
