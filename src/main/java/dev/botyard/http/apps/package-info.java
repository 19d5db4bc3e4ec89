/** The operator's routes for apps, and an app's own: its players, its feed and its webhooks. */
@NullMarked
package dev.botyard.http.apps;

import org.jspecify.annotations.NullMarked;
