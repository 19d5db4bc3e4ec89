/** The two promises: a released contract and a released database keep working. docs/releasing.md has the steps. */
package dev.botyard.releases;
