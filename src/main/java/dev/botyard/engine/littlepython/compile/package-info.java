/** Internal to Little Python: turns a checked syntax tree into linked instructions. */
@NullMarked
package dev.botyard.engine.littlepython.compile;

import org.jspecify.annotations.NullMarked;
