/** Many games in one request. */
@NullMarked
package twenty48.api.batches;

import org.jspecify.annotations.NullMarked;
