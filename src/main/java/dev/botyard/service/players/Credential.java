package dev.botyard.service.players;

import dev.botyard.platform.Secrets;

/** The kinds of bearer. Each is 256 random bits after a prefix, so a plain hash is enough to store. */
public enum Credential {
    PLAYER_KEY("by_"),
    /** Plays as a managed player, whose account stays its manager's to change. */
    TOKEN("byt_"),
    APP_KEY("bya_");

    private final String prefix;

    Credential(String prefix) {
        this.prefix = prefix;
    }

    /** What a bearer claims to be. */
    public static Credential of(String bearer) {
        if (bearer.startsWith(TOKEN.prefix)) {
            return TOKEN;
        }
        return bearer.startsWith(APP_KEY.prefix) ? APP_KEY : PLAYER_KEY;
    }

    String draw() {
        return prefix + Secrets.randomHex(256);
    }
}
