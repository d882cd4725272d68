/** The parts of the OpenAPI document that are derived from the code at build time. */
@NullMarked
package twenty48.api.spec;

import org.jspecify.annotations.NullMarked;
