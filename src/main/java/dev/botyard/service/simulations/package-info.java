/** Playing turns without storing them. */
@NullMarked
package dev.botyard.service.simulations;

import org.jspecify.annotations.NullMarked;
