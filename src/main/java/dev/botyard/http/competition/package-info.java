/** The routes of leaderboards, ratings, matchmaking and contests. */
@NullMarked
package dev.botyard.http.competition;

import org.jspecify.annotations.NullMarked;
