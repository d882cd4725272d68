/** What happens to an answer after its resource method has made it. */
@NullMarked
package twenty48.api.http.out;

import org.jspecify.annotations.NullMarked;
