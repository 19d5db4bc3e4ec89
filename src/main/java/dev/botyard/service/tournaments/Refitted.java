package dev.botyard.service.tournaments;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The CDI event that a tournament's ratings were fitted, fired in that transaction. An observer takes no locks.
 *
 * @param contestId null for the arena
 * @param newlyRated players, by their row ids
 */
public record Refitted(@Nullable Long contestId, List<Long> newlyRated) {}
