/** What anyone may know of a player. */
@NullMarked
package dev.botyard.service.profiles;

import org.jspecify.annotations.NullMarked;
