/** Every error as a problem document (RFC 9457) with a stable code. */
@NullMarked
package dev.botyard.http.problems;

import org.jspecify.annotations.NullMarked;
