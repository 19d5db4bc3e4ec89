/** What classes and contests take from a roster. */
@NullMarked
package dev.botyard.service.rosters;

import org.jspecify.annotations.NullMarked;
