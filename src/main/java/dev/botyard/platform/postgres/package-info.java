/** Finds the service its database: the configured server, or a PostgreSQL of its own in the data folder. */
@NullMarked
package dev.botyard.platform.postgres;

import org.jspecify.annotations.NullMarked;
