/** Internal to Mining Duel: what a script is given, and running one for a seat. */
@NullMarked
package dev.botyard.engine.mining.script;

import org.jspecify.annotations.NullMarked;
