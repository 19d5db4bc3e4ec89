package dev.botyard.testing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Every request in a subclass's tests is refused, and must leave everything as it was. */
public abstract class RefusalTest extends ApiTest {
    protected TestGame game;
    private String before;

    @BeforeEach
    void startGame() {
        game = mining("{player: 'me', program: {source: 'mine'}}, {bot: 'idle'}", "turnSeconds: 0");
        app();
        before = database.everythingOf(host);
    }

    @AfterEach
    void nothingHasChanged() {
        assertThat(database.everythingOf(host)).contains(game.id()).isEqualTo(before);
    }
}
