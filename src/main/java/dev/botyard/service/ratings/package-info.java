/** Players' ratings in each type of duel. */
@NullMarked
package dev.botyard.service.ratings;

import org.jspecify.annotations.NullMarked;
