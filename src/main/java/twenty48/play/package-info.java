/** The use cases. Each hands the store a function over games and knows nothing of HTTP. */
@NullMarked
package twenty48.play;

import org.jspecify.annotations.NullMarked;
