/** Who may ask how often and how much at once: rates, addresses, and waiting in line with no thread. */
@NullMarked
package dev.botyard.http.limits;

import org.jspecify.annotations.NullMarked;
