/** What clients receive. */
@NullMarked
package twenty48.api.response;

import org.jspecify.annotations.NullMarked;
