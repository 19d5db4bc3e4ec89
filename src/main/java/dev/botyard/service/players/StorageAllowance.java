package dev.botyard.service.players;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.botyard.platform.Housekeeping;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import io.netty.buffer.ByteBufUtil;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Limits what one player adds to the database in a UTC day. Bytes are counted in memory, so that no move pays a round
 * trip. Once a second they are added to the totals of all instances, which is also how an instance learns those.
 */
@Singleton
public class StorageAllowance {
    /** About what a row costs besides its text, with its index entries. */
    private static final int ROW_BYTES = 128;

    private static final int MOST_KNOWN_TOTALS = 30_000;

    private record PlayerDay(long playerRowId, LocalDate day) {}

    private final Map<Long, Long> unsaved = new ConcurrentHashMap<>();
    private final Cache<PlayerDay, Long> totals = Caffeine.newBuilder()
            .maximumSize(MOST_KNOWN_TOTALS)
            .executor(Runnable::run)
            .build();
    private final StoredBytesRepository repository;
    private final Transactions transactions;
    private final boolean enabled;
    private final long bytesPerPlayer;
    private final long bytesPerApp;
    private final Housekeeping housekeeping;
    private LocalDate clearedBefore = LocalDate.MIN;

    StorageAllowance(
            StoredBytesRepository repository,
            Transactions transactions,
            LimitSettings limits,
            Housekeeping housekeeping) {
        this.repository = repository;
        this.transactions = transactions;
        this.housekeeping = housekeeping;
        this.enabled = limits.enabled();
        this.bytesPerPlayer = limits.storedBytes().asLongValue();
        this.bytesPerApp = limits.appStoredBytes().asLongValue();
    }

    /** What a row with these texts counts as. */
    public static long rowBytes(@Nullable String... texts) {
        long bytes = ROW_BYTES;
        for (String text : texts) {
            bytes += text == null ? 0 : ByteBufUtil.utf8Bytes(text);
        }
        return bytes;
    }

    /** Counts bytes that are about to be stored, or refuses them if the day's allowance is used up. */
    public void spend(Player player, long bytes) {
        spend(player, bytes, 1);
    }

    /** As {@link #spend}, up to twice the allowance, for what a player needs to finish a duel. */
    public void overdraw(Player player, long bytes) {
        spend(player, bytes, 2);
    }

    /** Counts what the server stores for a player by itself, which is never refused. */
    public void count(long playerRowId, long bytes) {
        if (enabled && bytes > 0) {
            unsaved.merge(playerRowId, bytes, Long::sum);
        }
    }

    private void spend(Player player, long bytes, int allowances) {
        long bytesPerDay = player.isApp() ? bytesPerApp : bytesPerPlayer;
        if (enabled && bytes > 0 && usedToday(player.rowId()) >= allowances * bytesPerDay) {
            throw Refusal.overLimit(
                    "too_much_stored",
                    "You have used up today's allowance of " + bytesPerDay
                            + " stored bytes. It is renewed at 00:00 UTC. Simulations store nothing, and still work.",
                    Duration.between(
                            Instant.now(),
                            today().plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant()));
        }
        count(player.rowId(), bytes);
    }

    private long usedToday(long playerRowId) {
        return requireNonNullElse(totals.getIfPresent(new PlayerDay(playerRowId, today())), 0L)
                + unsaved.getOrDefault(playerRowId, 0L);
    }

    private boolean save() {
        LocalDate day = today();
        Map<Long, Long> saving = new HashMap<>(unsaved);
        if (!saving.isEmpty()) {
            for (StoredBytesRepository.Total total : transactions.call(() -> repository.add(day, saving))) {
                long saved = requireNonNull(saving.get(total.playerRowId()));
                unsaved.computeIfPresent(total.playerRowId(), (id, bytes) -> bytes == saved ? null : bytes - saved);
                totals.put(new PlayerDay(total.playerRowId(), day), total.bytes());
            }
        }
        if (day.isAfter(clearedBefore)) {
            transactions.run(() -> repository.deleteBefore(day));
            clearedBefore = day;
        }
        return false;
    }

    private static LocalDate today() {
        return LocalDate.now(ZoneOffset.UTC);
    }

    @Scheduled(every = "1s", concurrentExecution = SKIP)
    void saveCounts() {
        housekeeping.run("stored-bytes", this::save);
    }
}
