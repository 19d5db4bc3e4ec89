/** Checking that the rules lead to what a replay file claims. */
@NullMarked
package dev.botyard.service.replays;

import org.jspecify.annotations.NullMarked;
