/** A teacher's classes: their pupils, the codes that those sign in with, and their contests. */
@NullMarked
package dev.botyard.service.classes;

import org.jspecify.annotations.NullMarked;
