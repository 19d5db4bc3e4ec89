package dev.botyard.engine.mining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A block as a client sends it, not yet checked. */
public record RawBlock(
        @Nullable String op,
        @Nullable Integer times,
        @Nullable List<@Nullable RawBlock> body,
        @Nullable String id) {}
