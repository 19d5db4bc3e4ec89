/** Tests that use the console in Chromium, on the packaged service. */
package dev.botyard.browser;
