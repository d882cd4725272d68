/** Events that wait for the webhook receiver. */
@NullMarked
package twenty48.store.outbox;

import org.jspecify.annotations.NullMarked;
