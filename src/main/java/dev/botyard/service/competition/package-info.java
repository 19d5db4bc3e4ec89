/** Scores that mean something: leaderboards, ratings, matchmaking and contests. */
@NullMarked
package dev.botyard.service.competition;

import org.jspecify.annotations.NullMarked;
