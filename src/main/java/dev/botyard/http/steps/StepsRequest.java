package dev.botyard.http.steps;

import dev.botyard.http.adapter.ModuleMembers;
import dev.botyard.http.adapter.ProgramJson;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/steps}. */
record StepsRequest(@Nullable String type, @Nullable List<Item> items) {
    /** A {@code state} to go on from, or a {@code seed} with what else a new game needs. */
    record Item(
            @Nullable String state,
            @Nullable List<ProgramJson> programs,
            @Nullable String seed,
            @Nullable Map<String, Object> rules,
            @Nullable Integer turn,
            @ModuleMembers(ModuleMembers.Part.SETUP) Map<String, Object> setups) {}
}
