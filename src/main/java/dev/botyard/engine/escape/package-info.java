/** Factory Escape: a player flees robots through a factory's levels, moved by a Little Python script or by a client. */
@NullMarked
package dev.botyard.engine.escape;

import org.jspecify.annotations.NullMarked;
