/** Internal to Little Python: the scanner, the parsers and the syntax tree. */
@NullMarked
package dev.botyard.engine.littlepython.syntax;

import org.jspecify.annotations.NullMarked;
