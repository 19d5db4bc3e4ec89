/** Contests in rounds of duels. */
@NullMarked
package dev.botyard.service.contests.duels;

import org.jspecify.annotations.NullMarked;
