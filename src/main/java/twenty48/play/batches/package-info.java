/** Many games in one request. */
@NullMarked
package twenty48.play.batches;

import org.jspecify.annotations.NullMarked;
