package dev.botyard.service.scripts;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.littlepython.Limits;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Page;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.StorageAllowance;
import dev.botyard.service.scripts.SavedScriptRepository.Stored;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.buffer.ByteBufUtil;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Players' own texts. To anyone else, one does not exist. Each change holds its owner's lock, which decides between
 * saves that race, guards the quota, and keeps a save from outliving a deleted account.
 */
@Singleton
public class SavedScripts {
    /** A script that has grown too long to run must still be kept, so that its author can shorten it. */
    private static final int SOURCE_BYTES = 2 * Limits.SOURCE_BYTES;

    private static final int NOTE_BYTES = 16_384;
    private static final int LARGEST_PAGE_WITH_TEXTS = 10;
    private static final int TAG_BITS = 64;

    public record Saved(SavedScript script, boolean created) {}

    private final SavedScriptRepository repository;
    private final Transactions transactions;
    private final Players players;
    private final StorageAllowance allowance;
    private final LimitSettings limits;
    private final Counter saves;

    SavedScripts(
            SavedScriptRepository repository,
            Transactions transactions,
            Players players,
            StorageAllowance allowance,
            LimitSettings limits,
            MeterRegistry meters) {
        this.repository = repository;
        this.transactions = transactions;
        this.players = players;
        this.allowance = allowance;
        this.limits = limits;
        this.saves = meters.counter("botyard.script.saves");
    }

    public Saved save(Player owner, String name, String source, @Nullable String note, Precondition precondition) {
        int textBytes = sizeWithin(SOURCE_BYTES, "source", source) + sizeWithin(NOTE_BYTES, "note", note);
        Saved saved = transactions.call(() -> {
            Optional<Stored> before = lock(owner, name, precondition);
            if (before.isEmpty()) {
                requireRoom(owner);
            }
            allowance.spend(
                    owner,
                    before.map(old -> (long) textBytes - old.textBytes())
                            .orElseGet(() -> StorageAllowance.rowBytes(name) + textBytes));
            return new Saved(repository.save(owner, name, source, note, Secrets.randomHex(TAG_BITS)), before.isEmpty());
        });
        saves.increment();
        return saved;
    }

    public SavedScript read(Player owner, String name) {
        return transactions.call(() -> repository.named(owner, name)).orElseThrow(SavedScripts::noSuchScript);
    }

    /** In the order in which they were first saved, so that saving meanwhile makes a reader miss none. */
    public Page<SavedScript> list(Player owner, String prefix, boolean withTexts, long after, int limit) {
        int size = withTexts ? Math.min(limit, LARGEST_PAGE_WITH_TEXTS) : limit;
        return Page.of(
                transactions.call(() -> repository.after(owner, after, prefix, withTexts, size + 1)),
                size,
                SavedScript::rowId);
    }

    public void delete(Player owner, String name, Precondition precondition) {
        transactions.run(() -> {
            if (lock(owner, name, precondition).isEmpty()) {
                throw noSuchScript();
            }
            repository.delete(owner, name);
        });
    }

    void cleanUp(@Observes AccountClosed closed) {
        if (closed.deleted()) {
            transactions.run(() -> repository.deleteAllOf(closed.player()));
        }
    }

    private Optional<Stored> lock(Player owner, String name, Precondition precondition) {
        players.lockForQuota(owner);
        Optional<Stored> stored = repository.stored(owner, name);
        precondition.require(stored.isPresent(), stored.map(Stored::tag).orElse(null));
        return stored;
    }

    private void requireRoom(Player owner) {
        if (limits.enabled() && repository.countOf(owner) >= limits.savedScripts()) {
            throw Refusal.overLimit(
                    "too_many_scripts",
                    "You may keep " + limits.savedScripts() + " scripts. Delete one, or save over one.",
                    Duration.ofMinutes(1));
        }
    }

    private static int sizeWithin(int most, String member, @Nullable String text) {
        int bytes = text == null ? 0 : ByteBufUtil.utf8Bytes(text);
        if (bytes > most) {
            throw new InvalidInput(
                    "/" + member,
                    "too_long",
                    "`" + member + "` may have at most " + most + " bytes in UTF-8, and has " + bytes + ".");
        }
        return bytes;
    }

    private static Refusal noSuchScript() {
        return Refusal.notFound("script_not_found", "You have no saved script of this name.");
    }
}
