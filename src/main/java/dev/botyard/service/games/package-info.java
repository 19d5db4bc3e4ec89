/** Stored games: seats, drafts, submissions, the clock and history. Knows a game only by its interface and codec. */
@NullMarked
package dev.botyard.service.games;

import org.jspecify.annotations.NullMarked;
