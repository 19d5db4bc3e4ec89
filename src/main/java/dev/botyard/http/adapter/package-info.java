/** What each game supplies to be played over HTTP, and the request and view shapes that games share. */
@NullMarked
package dev.botyard.http.adapter;

import org.jspecify.annotations.NullMarked;
