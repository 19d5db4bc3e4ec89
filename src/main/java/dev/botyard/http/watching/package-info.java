/** Hearing of changes: a game as Server-Sent Events, and the inbox of games that need a player. */
@NullMarked
package dev.botyard.http.watching;

import org.jspecify.annotations.NullMarked;
