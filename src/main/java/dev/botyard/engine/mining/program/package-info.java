/** Internal to Mining Duel: blocks, and the readers of their text form, their block form and a script's array. */
@NullMarked
package dev.botyard.engine.mining.program;

import org.jspecify.annotations.NullMarked;
