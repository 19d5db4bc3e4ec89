/** Tests of the packaged service as real processes, and the harness that starts, signals and clears them away. */
package dev.botyard.process;
