/** Rating duel scripts by having them play each other, for the arena and for contests. */
@NullMarked
package dev.botyard.service.tournaments;

import org.jspecify.annotations.NullMarked;
