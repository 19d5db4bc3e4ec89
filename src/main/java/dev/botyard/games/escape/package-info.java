/** Factory Escape's module: its codec, requests, views and own routes. */
@NullMarked
package dev.botyard.games.escape;

import org.jspecify.annotations.NullMarked;
