/** Mining Duel's requests and views. */
@NullMarked
package dev.botyard.http.mining;

import org.jspecify.annotations.NullMarked;
