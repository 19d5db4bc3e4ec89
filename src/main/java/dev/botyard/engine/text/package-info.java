/** Reading text as people type and save it: places, white space and near misses. Knows no language and no game. */
@NullMarked
package dev.botyard.engine.text;

import org.jspecify.annotations.NullMarked;
