package dev.botyard.service.contests;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An entrant as anyone may see them. One who was removed has no name. */
public record EntrantName(UUID id, @Nullable String name) {}
