package dev.botyard.service.classes;

import org.jspecify.annotations.Nullable;

/** What a teacher says about a pupil. The name has passed {@link Players#checkName}. */
public record PupilDetails(String name, @Nullable String externalId) {}
