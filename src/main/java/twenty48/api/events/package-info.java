/** Following a game live. */
@NullMarked
package twenty48.api.events;

import org.jspecify.annotations.NullMarked;
