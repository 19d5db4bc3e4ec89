/** Contests in which scripts are scored on secret seeds. */
@NullMarked
package dev.botyard.service.contests.scored;

import org.jspecify.annotations.NullMarked;
