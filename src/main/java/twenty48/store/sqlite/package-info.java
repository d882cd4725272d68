/** What is particular to SQLite. */
@NullMarked
package twenty48.store.sqlite;

import org.jspecify.annotations.NullMarked;
