/** Finding an opponent. */
@NullMarked
package dev.botyard.http.matchmaking;

import org.jspecify.annotations.NullMarked;
