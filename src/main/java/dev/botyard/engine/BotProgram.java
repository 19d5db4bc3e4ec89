package dev.botyard.engine;

/**
 * Whatever one of {@link Game#houseBots} chooses in each turn. It needs no review, and only {@link Match#playWithBots}
 * takes it.
 */
public record BotProgram(String name) implements Program {
    @Override
    public boolean isScript() {
        return false;
    }
}
