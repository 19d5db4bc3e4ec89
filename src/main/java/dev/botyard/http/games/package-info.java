/** The routes of stored games, with their requests and the one place that builds each viewer's view. */
@NullMarked
package dev.botyard.http.games;

import org.jspecify.annotations.NullMarked;
