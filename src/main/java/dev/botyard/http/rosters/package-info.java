/** Reading a list of pupils as people save it, for classes and contests. {@code RosterReader} tells how. */
@NullMarked
package dev.botyard.http.rosters;

import org.jspecify.annotations.NullMarked;
