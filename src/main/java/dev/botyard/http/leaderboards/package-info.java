/** Leaderboards and their entries. */
@NullMarked
package dev.botyard.http.leaderboards;

import org.jspecify.annotations.NullMarked;
