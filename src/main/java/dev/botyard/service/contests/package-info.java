/** Class contests: entrants and rosters, scoring on secret seeds, rounds of duels, and standings. */
@NullMarked
package dev.botyard.service.contests;

import org.jspecify.annotations.NullMarked;
