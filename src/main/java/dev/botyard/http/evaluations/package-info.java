/** Players' evaluations, and the scripts that they enter for scoring. */
@NullMarked
package dev.botyard.http.evaluations;

import org.jspecify.annotations.NullMarked;
