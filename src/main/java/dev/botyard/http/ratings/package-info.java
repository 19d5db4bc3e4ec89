/** What a game did to ratings. */
@NullMarked
package dev.botyard.http.ratings;

import org.jspecify.annotations.NullMarked;
