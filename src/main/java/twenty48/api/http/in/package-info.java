/** What happens to a request before its resource method runs. */
@NullMarked
package twenty48.api.http.in;

import org.jspecify.annotations.NullMarked;
