/** What every game offers: rules, positions, programs and turns. No framework, clock or I/O. */
@NullMarked
package dev.botyard.engine;

import org.jspecify.annotations.NullMarked;
