package dev.botyard.service.players;

import org.jspecify.annotations.Nullable;

/** An answer as it was first given, to be given again when its request is repeated. */
public record Receipt(int status, @Nullable String location, String body) {}
