/** The board, drawn for eyes. */
@NullMarked
package twenty48.api.pictures;

import org.jspecify.annotations.NullMarked;
