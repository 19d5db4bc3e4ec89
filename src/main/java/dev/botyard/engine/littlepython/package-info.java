/** Little Python: scanner, parser, checks, compiler and a machine whose limits are all counted. Knows no game. */
@NullMarked
package dev.botyard.engine.littlepython;

import org.jspecify.annotations.NullMarked;
