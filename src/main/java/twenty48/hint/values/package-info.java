/** Boards packed into a number, and the learned and solved models of what they are worth. */
@NullMarked
package twenty48.hint.values;

import org.jspecify.annotations.NullMarked;
