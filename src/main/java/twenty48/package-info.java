/** Twenty48. The packages below are described in docs/architecture.md. */
@NullMarked
package twenty48;

import org.jspecify.annotations.NullMarked;
