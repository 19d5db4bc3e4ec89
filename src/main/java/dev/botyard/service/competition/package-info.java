/** Scores that mean something: leaderboards, ratings and matchmaking. */
@NullMarked
package dev.botyard.service.competition;

import org.jspecify.annotations.NullMarked;
