/** Reading and checking what requests of several subjects share. */
@NullMarked
package twenty48.api.input;

import org.jspecify.annotations.NullMarked;
