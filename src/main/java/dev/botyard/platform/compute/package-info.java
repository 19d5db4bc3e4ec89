/** Fair shares of processor time and of the heap. */
@NullMarked
package dev.botyard.platform.compute;

import org.jspecify.annotations.NullMarked;
