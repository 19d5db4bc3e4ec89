/** Seeded random streams. The generator is fixed here, so a game replays alike on every JDK and in every release. */
@NullMarked
package dev.botyard.engine.chance;

import org.jspecify.annotations.NullMarked;
