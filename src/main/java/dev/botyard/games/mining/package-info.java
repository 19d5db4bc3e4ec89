/** Mining Duel's module: its codec, requests, views and own routes. */
@NullMarked
package dev.botyard.games.mining;

import org.jspecify.annotations.NullMarked;
