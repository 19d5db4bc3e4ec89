/** Transactions, the two ways to query, and what happens when the database fails. */
@NullMarked
package dev.botyard.platform.db;

import org.jspecify.annotations.NullMarked;
