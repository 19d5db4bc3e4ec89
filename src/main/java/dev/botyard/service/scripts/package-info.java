/** The scripts that players keep on the server, each under a name. */
@NullMarked
package dev.botyard.service.scripts;

import org.jspecify.annotations.NullMarked;
