/** The bytes that games and contests are stored as. A field keeps its tag and its usual value for ever. */
@NullMarked
package twenty48.store.codec;

import org.jspecify.annotations.NullMarked;
