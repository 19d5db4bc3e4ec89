/** A player's public profile. */
@NullMarked
package dev.botyard.http.profiles;

import org.jspecify.annotations.NullMarked;
