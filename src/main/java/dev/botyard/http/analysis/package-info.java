/** The routes that store nothing: checking a program and simulating turns. */
@NullMarked
package dev.botyard.http.analysis;

import org.jspecify.annotations.NullMarked;
