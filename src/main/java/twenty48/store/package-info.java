/** Everything in the database, with a folder for each subject. Entities never leave their own. */
@NullMarked
package twenty48.store;

import org.jspecify.annotations.NullMarked;
