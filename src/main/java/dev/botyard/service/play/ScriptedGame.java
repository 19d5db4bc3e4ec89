package dev.botyard.service.play;

import dev.botyard.engine.Program;

/** A game with one seat and a score, in which a source is a script that plays it all. It gets scored contests. */
public interface ScriptedGame extends ScriptLanguage {
    @Override
    default String scriptMember() {
        return "source";
    }

    @Override
    default Program fromScript(String source) {
        return fromSource(source);
    }
}
