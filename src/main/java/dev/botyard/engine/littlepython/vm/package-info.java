/** Internal to Little Python: runs instructions within the limits, and keeps globals between turns. */
@NullMarked
package dev.botyard.engine.littlepython.vm;

import org.jspecify.annotations.NullMarked;
