/** Playing a program on many seeds in the background, for its author or for a ranking. */
@NullMarked
package dev.botyard.service.evaluations;

import org.jspecify.annotations.NullMarked;
