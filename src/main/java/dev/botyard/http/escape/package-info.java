/** Factory Escape's requests and views. */
@NullMarked
package dev.botyard.http.escape;

import org.jspecify.annotations.NullMarked;
