/** A caller's finished games as one long answer. */
@NullMarked
package dev.botyard.http.export;

import org.jspecify.annotations.NullMarked;
