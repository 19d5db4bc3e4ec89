/** Mining Duel: two robots run block programs side by side and dig for ore. The rules are in docs/mining.md. */
@NullMarked
package dev.botyard.engine.mining;

import org.jspecify.annotations.NullMarked;
