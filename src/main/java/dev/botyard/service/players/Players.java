package dev.botyard.service.players;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.text.TextCursor;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.db.SharedLookup;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.players.PlayerRepository.KeyHolder;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Registers players and recognises them.  */
@Singleton
public class Players {
    public static final int LONGEST_NAME = 60;

    /**
     * Format characters, the rest of Unicode's Default_Ignorable_Code_Point, which Java's patterns lack, and the signs
     * that are drawn as a gap: braille's blank, two of hieroglyphs, Khitan's filler and music's null notehead.
     */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}"
            + "\\x{34F}\\x{115F}\\x{1160}\\x{17B4}\\x{17B5}\\x{180B}-\\x{180F}\\x{2065}\\x{3164}"
            + "\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{FFF0}-\\x{FFF8}\\x{E0000}-\\x{E0FFF}"
            + "\\x{2800}\\x{13441}\\x{13442}\\x{16FE4}\\x{1D159}]");

    /** A new player with the key that is shown this once. */
    public record Registration(Player player, String apiKey) {}

    private final PlayerRepository repository;
    private final Transactions transactions;
    private final SharedLookup<ByteBuffer, KeyHolder> keys;
    private final SharedLookup<ByteBuffer, KeyHolder> tokens;

    Players(PlayerRepository repository, Transactions transactions) {
        this.repository = repository;
        this.transactions = transactions;
        keys = new SharedLookup<>(transactions::read, repository::holdersOfKeys);
        tokens = new SharedLookup<>(transactions::read, repository::holdersOfTokens);
    }

    public Registration register(String name) {
        checkName(name, "/name");
        return transactions.call(() -> registerInTransaction(name));
    }

    /** Registers inside the caller's transaction. The name has passed {@link #checkName}. */
    public Registration registerInTransaction(String name) {
        String apiKey = Credential.PLAYER_KEY.draw();
        PlayerRow row = new PlayerRow(name, Secrets.sha256(apiKey));
        repository.persist(row);
        return new Registration(row.toPlayer(), apiKey);
    }

    /** Makes an account with no key of its own inside the caller's transaction. The name has passed {@link #checkName}. */
    public Player addKeyless(String name, boolean isApp) {
        PlayerRow row = new PlayerRow(name, null);
        row.app = isApp;
        repository.persist(row);
        return row.toPlayer();
    }

    /** Renames inside the caller's transaction. False when the account is deleted. */
    public boolean renameInTransaction(Player player, String name) {
        return repository.rename(player, name);
    }

    /** Gives the player a new key inside the caller's transaction. Empty unless their key still has this hash. */
    public Optional<Registration> replaceKeyInTransaction(Player player, byte[] oldHash) {
        String apiKey = Credential.PLAYER_KEY.draw();
        return repository.replaceKeyHash(player, oldHash, Secrets.sha256(apiKey))
                ? Optional.of(new Registration(player, apiKey))
                : Optional.empty();
    }

    /** Of two requests that race with one key, only one gets a new key, so no answer holds a dead one. */
    public Registration replaceKey(Player player, String oldKey) {
        return transactions
                .call(() -> replaceKeyInTransaction(player, Secrets.sha256(oldKey)))
                .orElseThrow(Players::keyWithdrawn);
    }

    public Player rename(Player player, String name) {
        checkName(name, "/name");
        if (!transactions.call(() -> renameInTransaction(player, name))) {
            throw keyWithdrawn();
        }
        return new Player(player.rowId(), player.id(), name);
    }

    /** Keeps the account from being deleted or blocked until the caller's transaction ends. False if it already is. */
    public boolean holdOpen(Player player) {
        return repository.lockOpen(player, "key share");
    }

    /** Locks as {@link #holdOpen} does, in the order of the ids, before a transaction refers to several players. */
    public void holdAll(Collection<Player> players) {
        repository.lockAll(players.stream().map(Player::rowId).toList(), "key share");
    }

    /** For a transaction that is about to replace several keys or delete several accounts, and has locked no player yet. */
    public void lockKeys(Collection<Player> players) {
        if (!repository.lockAllAtOnce(players.stream().map(Player::rowId).toList())) {
            throw Refusal.busy("These accounts are in constant use. Send the request again shortly.");
        }
    }

    /** As {@link #holdOpen}, and lets one transaction through at a time, so that it can check a quota. */
    public boolean lockOpen(Player player) {
        return repository.lockOpen(player, "no key update");
    }

    /** As {@link #lockOpen}, for a request of that player's own, which is refused if the account has just closed. */
    public void lockForQuota(Player caller) {
        if (!lockOpen(caller)) {
            throw keyWithdrawn();
        }
    }

    /** For a request whose key was good when it arrived. */
    public static Refusal keyWithdrawn() {
        return new Refusal(Refusal.Kind.UNAUTHENTICATED, "invalid_key", "This API key has just stopped working.");
    }

    /** Refuses the key of a blocked player. */
    public Optional<Player> withKey(String apiKey) {
        Optional<KeyHolder> holder = (Credential.of(apiKey) == Credential.PLAYER_KEY ? keys : tokens)
                .find(ByteBuffer.wrap(Secrets.sha256(apiKey)));
        if (holder.isPresent() && holder.get().blocked()) {
            throw Refusal.forbidden("player_blocked", "This server's operator has blocked your account.");
        }
        return holder.map(KeyHolder::player);
    }

    /** Also finds a deleted account, which has no name. */
    public Optional<Player> withId(UUID id) {
        return transactions.call(() -> repository.withPublicId(id));
    }

    public static void checkName(String name, String pointer) {
        if (INVISIBLE.matcher(name).replaceAll("").codePoints().allMatch(TextCursor::isSpace)) {
            throw new InvalidInput(pointer, "blank", "`name` must not be blank or invisible.");
        }
        if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new InvalidInput(pointer, "too_long", "`name` may have at most " + LONGEST_NAME + " characters.");
        }
        if (name.codePoints().anyMatch(Character::isISOControl)) {
            throw new InvalidInput(
                    pointer, "control_character", "`name` must not hold a line break, tab or other control character.");
        }
    }
}
