/** What a request passes before it gets a thread: its size, its rate, its upload and its queue. */
@NullMarked
package dev.botyard.http.admission;

import org.jspecify.annotations.NullMarked;
