/** Changing a stored game: drafts, submissions, turns and endings. */
@NullMarked
package dev.botyard.service.play.turns;

import org.jspecify.annotations.NullMarked;
