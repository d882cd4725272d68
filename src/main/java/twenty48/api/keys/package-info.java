/** What belongs to a key. */
@NullMarked
package twenty48.api.keys;

import org.jspecify.annotations.NullMarked;
