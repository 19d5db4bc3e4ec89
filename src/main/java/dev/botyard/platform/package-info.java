/** What all services share and no game is part of: refusals, pages, settings and background work. */
@NullMarked
package dev.botyard.platform;

import org.jspecify.annotations.NullMarked;
