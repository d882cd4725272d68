/** Posts events as the Standard Webhooks specification says. */
@NullMarked
package twenty48.api.webhooks;

import org.jspecify.annotations.NullMarked;
