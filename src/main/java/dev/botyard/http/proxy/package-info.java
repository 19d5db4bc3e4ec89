/** Keeps links right where a proxy serves Botyard below a path of its own. */
@NullMarked
package dev.botyard.http.proxy;

import org.jspecify.annotations.NullMarked;
