/** What the way in and the way out of HTTP share. */
@NullMarked
package twenty48.api.http;

import org.jspecify.annotations.NullMarked;
