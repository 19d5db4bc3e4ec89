/** The names of a roster, as classes and contests take them. */
@NullMarked
package dev.botyard.service.rosters;

import org.jspecify.annotations.NullMarked;
