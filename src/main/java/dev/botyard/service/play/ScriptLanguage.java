package dev.botyard.service.play;

import dev.botyard.engine.Program;

/** A game whose programs may be scripts. */
public interface ScriptLanguage extends GameModule {
    /** The member of a program that holds a script: {@code script}, or {@code source} if that has no other use. */
    String scriptMember();

    Program fromScript(String source);

    /** The source of a program that {@link Program#isScript}. */
    String sourceOf(Program script);
}
