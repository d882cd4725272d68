/** The Model Context Protocol: a second front door on the use cases, for language models. */
@NullMarked
package twenty48.mcp;

import org.jspecify.annotations.NullMarked;
