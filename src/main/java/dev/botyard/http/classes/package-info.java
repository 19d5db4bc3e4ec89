/** The routes of classes, their pupils and signing in by code. */
@NullMarked
package dev.botyard.http.classes;

import org.jspecify.annotations.NullMarked;
