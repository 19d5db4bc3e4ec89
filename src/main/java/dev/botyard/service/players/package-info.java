/** Players, their API keys, and the receipts that make their requests safe to repeat. */
@NullMarked
package dev.botyard.service.players;

import org.jspecify.annotations.NullMarked;
