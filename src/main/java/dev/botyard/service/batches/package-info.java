/** Playing many games in the background without storing them, a few tenths of a second at a time. */
@NullMarked
package dev.botyard.service.batches;

import org.jspecify.annotations.NullMarked;
