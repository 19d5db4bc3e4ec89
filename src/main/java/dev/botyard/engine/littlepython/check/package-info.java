/** Internal to Little Python: the errors and warnings that are found in a syntax tree, and its use of names. */
@NullMarked
package dev.botyard.engine.littlepython.check;

import org.jspecify.annotations.NullMarked;
