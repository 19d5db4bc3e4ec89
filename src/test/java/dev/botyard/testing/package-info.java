/** What the REST tests share: a client that checks each answer against the contract, and the operator's view. */
package dev.botyard.testing;
