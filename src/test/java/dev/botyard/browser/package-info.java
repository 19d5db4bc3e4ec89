/** Tests that use the console and other pages in Chromium, on the packaged service. */
package dev.botyard.browser;
