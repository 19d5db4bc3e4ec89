/** Reading a class's names from a file as people save it. */
@NullMarked
package dev.botyard.http.contests.roster;

import org.jspecify.annotations.NullMarked;
