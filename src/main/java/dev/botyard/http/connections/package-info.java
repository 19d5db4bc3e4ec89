/** What a connection may hold, for how long, and who is dropped when there is no room. */
@NullMarked
package dev.botyard.http.connections;

import org.jspecify.annotations.NullMarked;
