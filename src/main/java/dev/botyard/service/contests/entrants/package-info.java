/** Getting into a contest and out of it: by its code, by a roster, or as a house bot. */
@NullMarked
package dev.botyard.service.contests.entrants;

import org.jspecify.annotations.NullMarked;
