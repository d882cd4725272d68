/** Deleting in bulk, on request and by age. */
@NullMarked
package twenty48.play.erasure;

import org.jspecify.annotations.NullMarked;
