package dev.botyard.service.play.watching;

import dev.botyard.platform.waiting.Watcher;
import dev.botyard.service.play.GameState;
import java.util.UUID;

/** Watches one game. Its answer is the state that it waited for. */
abstract class GameWatcher extends Watcher<GameState> {
    final UUID game;

    GameWatcher(UUID game) {
        this.game = game;
    }

    /** The version past which it wants to hear. It hears of the game's end in any case. */
    abstract long knownVersion();

    /** Takes news, on a thread that it must not hold up. States may come twice, or out of order. */
    abstract void hear(GameState state);

    final boolean wants(long version, boolean finished) {
        return finished || version > knownVersion();
    }
}
