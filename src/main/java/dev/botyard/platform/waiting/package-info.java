/** Waiting for a change on any instance, with no thread and no connection held: topics, hints and the poll behind them. */
@NullMarked
package dev.botyard.platform.waiting;

import org.jspecify.annotations.NullMarked;
