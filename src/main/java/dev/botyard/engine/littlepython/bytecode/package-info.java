/** Internal to Little Python: turns scripts that run a lot into JVM classes. */
@NullMarked
package dev.botyard.engine.littlepython.bytecode;

import org.jspecify.annotations.NullMarked;
