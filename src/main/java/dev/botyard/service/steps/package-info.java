/** Playing one turn in each of many games that their client holds. */
@NullMarked
package dev.botyard.service.steps;

import org.jspecify.annotations.NullMarked;
