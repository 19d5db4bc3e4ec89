/** Ranking players, and the scripts that they enter to be ranked. */
@NullMarked
package dev.botyard.service.leaderboards;

import org.jspecify.annotations.NullMarked;
