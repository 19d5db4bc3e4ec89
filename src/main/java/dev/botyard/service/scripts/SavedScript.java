package dev.botyard.service.scripts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A saved script. A list may leave out its source and its note.
 *
 * @param tag differs after each save
 * @param bytes the size of the source in UTF-8
 */
public record SavedScript(
        long rowId,
        String name,
        String tag,
        Instant updatedAt,
        int bytes,
        @Nullable String source,
        @Nullable String note) {}
