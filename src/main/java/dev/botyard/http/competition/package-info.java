/** The routes of leaderboards, ratings and matchmaking. */
@NullMarked
package dev.botyard.http.competition;

import org.jspecify.annotations.NullMarked;
