/** The route that steps many games at once, and the states that its clients carry. */
@NullMarked
package dev.botyard.http.steps;

import org.jspecify.annotations.NullMarked;
