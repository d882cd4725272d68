/** The JSON that answers of several subjects share. */
@NullMarked
package twenty48.api.json;

import org.jspecify.annotations.NullMarked;
