/** Internal to Little Python: collects and words the messages that every phase gives. */
@NullMarked
package dev.botyard.engine.littlepython.diagnostics;

import org.jspecify.annotations.NullMarked;
