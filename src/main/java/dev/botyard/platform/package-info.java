/** What the services stand on: transactions, background loops, waiting and processor time. Knows no game. */
@NullMarked
package dev.botyard.platform;

import org.jspecify.annotations.NullMarked;
