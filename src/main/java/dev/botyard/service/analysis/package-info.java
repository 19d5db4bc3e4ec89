/** Playing without a stored game: simulations, candidates and evaluations. */
@NullMarked
package dev.botyard.service.analysis;

import org.jspecify.annotations.NullMarked;
