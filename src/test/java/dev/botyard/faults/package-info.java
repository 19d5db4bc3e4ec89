/** Real instances on a real PostgreSQL while processes die and links break, as docs/reliability.md describes. */
package dev.botyard.faults;
