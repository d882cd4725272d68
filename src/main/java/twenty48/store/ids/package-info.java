/** The serial numbers that order lists, and the memory of IDs that have been used. */
@NullMarked
package twenty48.store.ids;

import org.jspecify.annotations.NullMarked;
