/** The games' modules, each in a package of its own, and the meters of the script language that they share. */
@NullMarked
package dev.botyard.games;

import org.jspecify.annotations.NullMarked;
