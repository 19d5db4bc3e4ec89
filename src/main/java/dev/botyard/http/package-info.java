/** What all routes share: the caller, the query, replies, paging and repeating a request safely. */
@NullMarked
package dev.botyard.http;

import org.jspecify.annotations.NullMarked;
