package dev.botyard.http.adapter;

import dev.botyard.engine.mining.RawBlock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program in a form that can be sent again: exactly one member is set. */
public record ProgramView(
        @Nullable List<RawBlock> blocks,
        @Nullable String source,
        @Nullable String move) {}
