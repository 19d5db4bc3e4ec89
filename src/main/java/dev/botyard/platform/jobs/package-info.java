/** Background work that lives in PostgreSQL, is shared among instances and survives the death of any. */
@NullMarked
package dev.botyard.platform.jobs;

import org.jspecify.annotations.NullMarked;
