/** Registration and the caller's own account. */
@NullMarked
package dev.botyard.http.players;

import org.jspecify.annotations.NullMarked;
