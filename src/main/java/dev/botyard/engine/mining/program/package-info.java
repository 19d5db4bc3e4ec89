/** Internal to Mining Duel: blocks, and the readers of their text form and block form. */
@NullMarked
package dev.botyard.engine.mining.program;

import org.jspecify.annotations.NullMarked;
