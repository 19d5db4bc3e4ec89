/** The routes of class contests, with rosters and standings as spreadsheets save and open them. */
@NullMarked
package dev.botyard.http.contests;

import org.jspecify.annotations.NullMarked;
