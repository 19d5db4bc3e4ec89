/** Tests of the packaged service as real processes. */
package dev.botyard.process;
