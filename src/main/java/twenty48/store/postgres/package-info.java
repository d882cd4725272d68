/** What is particular to PostgreSQL, in statements that Citus and PgBouncer take too. */
@NullMarked
package twenty48.store.postgres;

import org.jspecify.annotations.NullMarked;
