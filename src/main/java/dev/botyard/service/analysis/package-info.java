/** Playing without a stored game. */
@NullMarked
package dev.botyard.service.analysis;

import org.jspecify.annotations.NullMarked;
