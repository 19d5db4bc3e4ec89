/** Simulations. */
@NullMarked
package dev.botyard.http.simulations;

import org.jspecify.annotations.NullMarked;
