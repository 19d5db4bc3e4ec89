/** The registry that any class may inject to publish a number, and the endpoint from which Prometheus reads them. */
@NullMarked
package dev.botyard.platform.metrics;

import org.jspecify.annotations.NullMarked;
