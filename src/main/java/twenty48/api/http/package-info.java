/** What happens to every request before and after its resource method. */
@NullMarked
package twenty48.api.http;

import org.jspecify.annotations.NullMarked;
