package dev.botyard.http.adapter;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.botyard.service.play.GameModule;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks the map that takes those members of a request which game modules define, each bound to its module's type. */
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@JsonAnyGetter
@JsonAnySetter
// Jackson would also bind a member with the map's own name. `using` has the reader refuse that one.
@JsonDeserialize(using = ModuleMemberReader.class, contentUsing = ModuleMemberReader.class)
public @interface ModuleMembers {
    Part value();

    /** Only the modules with this capability have a member here. */
    Class<? extends GameModule> of() default GameModule.class;

    enum Part {
        /** Named after the game, and of its {@link GameAdapter#setupType}. */
        SETUP,
        /** Named after the game, and a {@link RulesRequest}. */
        RULES,
        /** The game's own form of a program. */
        PROGRAM
    }
}
