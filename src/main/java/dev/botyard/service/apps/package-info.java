/** Products that are built on Botyard: their accounts, their feed of events, and their webhooks. */
@NullMarked
package dev.botyard.service.apps;

import org.jspecify.annotations.NullMarked;
