/** Serves the browser console, whose files are the resources under {@code console/}. */
@NullMarked
package dev.botyard.http.console;

import org.jspecify.annotations.NullMarked;
