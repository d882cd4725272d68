/** The deletes that reach across subjects. */
@NullMarked
package twenty48.store.erasure;

import org.jspecify.annotations.NullMarked;
