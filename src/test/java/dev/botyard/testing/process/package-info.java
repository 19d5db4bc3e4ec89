/** The harness that starts, signals and clears away the packaged service and the programs around it. */
package dev.botyard.testing.process;
