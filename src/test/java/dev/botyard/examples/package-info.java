/** Tests that run the example bots and the code of the bot tutorial, on the packaged service. */
package dev.botyard.examples;
