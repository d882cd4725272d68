/** Previews and hints. */
@NullMarked
package twenty48.api.positions;

import org.jspecify.annotations.NullMarked;
