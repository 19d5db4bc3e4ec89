package dev.botyard.service.classes;

import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Accounts;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.StorageAllowance;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** Making, finding, renaming and deleting classes. Names have passed {@link Players#checkName}. */
@Singleton
public class Classes {
    private static final int MOST_CLASSES = 100;

    private final ClassRepository classes;
    private final PupilRepository pupils;
    private final ClassContests contests;
    private final Players players;
    private final Accounts accounts;
    private final StorageAllowance allowance;
    private final Transactions transactions;
    private final LimitSettings limits;

    Classes(
            ClassRepository classes,
            PupilRepository pupils,
            ClassContests contests,
            Players players,
            Accounts accounts,
            StorageAllowance allowance,
            Transactions transactions,
            LimitSettings limits) {
        this.classes = classes;
        this.pupils = pupils;
        this.contests = contests;
        this.players = players;
        this.accounts = accounts;
        this.allowance = allowance;
        this.transactions = transactions;
        this.limits = limits;
    }

    public static Refusal noSuchClass() {
        return Refusal.notFound("class_not_found", "You have no class with this id.");
    }

    public PendingChange<SchoolClass> create(Player teacher, String name) {
        return transactions.prepare(() -> {
            players.lockForQuota(teacher);
            if (limits.enabled() && classes.count(teacher) >= MOST_CLASSES) {
                throw Refusal.overLimit(
                        "too_many_classes",
                        "You may have " + MOST_CLASSES + " classes. Delete one first.",
                        Duration.ofMinutes(1));
            }
            allowance.spend(teacher, StorageAllowance.rowBytes(name));
            return classes.add(teacher, name);
        });
    }

    public SchoolClass read(Player teacher, UUID id) {
        return transactions.call(() -> classes.read(teacher, id));
    }

    public Page<SchoolClass> list(Player teacher, long before, int limit) {
        return Page.of(transactions.call(() -> classes.newest(teacher, before, limit + 1)), limit, SchoolClass::rowId);
    }

    public SchoolClass rename(Player teacher, UUID id, String name) {
        return transactions.call(() -> {
            classes.rename(classes.lock(teacher, id), name);
            return classes.read(teacher, id);
        });
    }

    /** With its contests and its pupils' accounts. */
    public void delete(Player teacher, UUID id) {
        transactions.run(() -> {
            SchoolClass schoolClass = classes.lock(teacher, id);
            List<Player> leaving =
                    pupils.lockAll(schoolClass).stream().map(Pupil::player).toList();
            contests.deleteAll(schoolClass);
            players.lockKeys(leaving);
            accounts.deleteAllInTransaction(leaving);
            classes.delete(schoolClass);
        });
    }

    /** A deleted teacher's pupils go as any manager's players do, and their contests as any organiser's. */
    void cleanUp(@Observes AccountClosed closed) {
        if (closed.deleted()) {
            transactions.run(() -> classes.deleteAllOf(closed.player()));
        }
    }
}
