/** A game's rows: loading, locking, storing and removing them. */
@NullMarked
package dev.botyard.service.play.store;

import org.jspecify.annotations.NullMarked;
