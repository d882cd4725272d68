/** Whether the database answers, and what becomes of a row that makes no sense. */
@NullMarked
package twenty48.store.health;

import org.jspecify.annotations.NullMarked;
