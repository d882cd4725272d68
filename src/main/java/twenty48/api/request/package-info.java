/** What clients send, and the checks that turn it into values that the inner layers can trust. */
@NullMarked
package twenty48.api.request;

import org.jspecify.annotations.NullMarked;
