/** The program's entry point: says where the service listens, or in a few lines why it could not start. */
@NullMarked
package dev.botyard.platform.startup;

import org.jspecify.annotations.NullMarked;
