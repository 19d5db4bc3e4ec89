/** Creating, listing, joining and leaving games. */
@NullMarked
package dev.botyard.service.play.lobby;

import org.jspecify.annotations.NullMarked;
