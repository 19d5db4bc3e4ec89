/** Bodies in and out: text in any usual encoding, strict JSON with faults that point at their cause, and writing. */
@NullMarked
package dev.botyard.http.json;

import org.jspecify.annotations.NullMarked;
