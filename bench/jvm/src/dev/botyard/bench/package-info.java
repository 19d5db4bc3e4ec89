/** Benchmarks of the engine alone. They read scripts by their paths from the project's root. */
@NullMarked
package dev.botyard.bench;

import org.jspecify.annotations.NullMarked;
