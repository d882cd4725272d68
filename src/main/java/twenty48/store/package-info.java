/** Games in the database. Entities never leave this package. */
@NullMarked
package twenty48.store;

import org.jspecify.annotations.NullMarked;
