/** Following games as they change. */
@NullMarked
package twenty48.play.watching;

import org.jspecify.annotations.NullMarked;
