package dev.botyard.service.players;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.text.TextCursor;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.Transactions;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

/** Registers players and recognises them. A key is 256 random bits, so a plain hash is enough to store. */
@Singleton
public class Players {
    public static final int LONGEST_NAME = 60;

    /** A new player with the key that is shown this once. */
    public record Registration(Player player, String apiKey) {}

    private final PlayerRepository repository;
    private final Transactions transactions;

    Players(PlayerRepository repository, Transactions transactions) {
        this.repository = repository;
        this.transactions = transactions;
    }

    public Registration register(String name) {
        checkName(name);
        String apiKey = "by_" + Secrets.randomHex(256);
        PlayerRow row = new PlayerRow(name, Secrets.sha256(apiKey));
        transactions.run(() -> repository.persist(row));
        return new Registration(row.toPlayer(), apiKey);
    }

    public Optional<Player> withKey(String apiKey) {
        return transactions.call(() -> repository.withKeyHash(Secrets.sha256(apiKey)));
    }

    public Optional<Player> withId(UUID id) {
        return transactions.call(() -> repository.withPublicId(id));
    }

    private static void checkName(String name) {
        if (name.codePoints()
                .allMatch(letter -> TextCursor.isSpace(letter) || Character.getType(letter) == Character.FORMAT)) {
            throw new InvalidInput("/name", "blank", "`name` must not be blank.");
        }
        if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new InvalidInput("/name", "too_long", "`name` may have at most " + LONGEST_NAME + " characters.");
        }
        if (name.codePoints().anyMatch(Character::isISOControl)) {
            throw new InvalidInput(
                    "/name", "control_character", "`name` must not hold a line break, tab or other control character.");
        }
    }
}
