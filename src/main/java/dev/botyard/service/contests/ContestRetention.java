package dev.botyard.service.contests;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.botyard.platform.Housekeeping;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.startup.StartupFailure;
import dev.botyard.service.leaderboards.ScriptBoard;
import dev.botyard.service.leaderboards.ScriptBoards;
import dev.botyard.service.play.store.GameRetention;
import dev.botyard.service.players.Accounts;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Removes contests some time after they finish, and then their rosters' accounts, if the operator asks for that. */
@Singleton
public class ContestRetention {
    private static final int ACCOUNTS_AT_ONCE = 100;

    private final ContestRepository contests;
    private final ContestProgressJob progress;
    private final RosterAccountRepository rosterAccounts;
    private final Accounts accounts;
    private final Transactions transactions;
    private final Housekeeping housekeeping;
    private final ContestSettings settings;
    private final ScriptBoards boards;

    ContestRetention(
            ContestRepository contests,
            ContestProgressJob progress,
            RosterAccountRepository rosterAccounts,
            Accounts accounts,
            Transactions transactions,
            Housekeeping housekeeping,
            ContestSettings settings,
            ScriptBoards boards) {
        this.contests = contests;
        this.progress = progress;
        this.rosterAccounts = rosterAccounts;
        this.accounts = accounts;
        this.transactions = transactions;
        this.housekeeping = housekeeping;
        this.settings = settings;
        this.boards = boards;
    }

    /** Removes one contest or a few accounts, and returns whether there may be more. */
    public boolean removeSome(Duration age) {
        return transactions.call(() -> {
            Optional<ContestRow> expired = contests.lockExpired(age);
            expired.ifPresent(progress::delete);
            return expired.isPresent() || deleteSomeAccounts(age);
        });
    }

    private boolean deleteSomeAccounts(Duration age) {
        List<Long> unused = rosterAccounts.lockUnused(age, ACCOUNTS_AT_ONCE);
        rosterAccounts
                .take(unused, age, boards.all().stream().map(ScriptBoard::name).toList())
                .forEach(accounts::deleteInTransaction);
        return unused.size() == ACCOUNTS_AT_ONCE;
    }

    void check(@Observes @Priority(StartupFailure.BEFORE_BACKGROUND_WORK) StartupEvent event) {
        settings.removeAfter().ifPresent(age -> GameRetention.requireUnit("BOTYARD_CONTESTS_REMOVE_AFTER", age));
    }

    @Scheduled(every = "1m", concurrentExecution = SKIP)
    void removeOldContests() {
        settings.removeAfter().ifPresent(age -> housekeeping.run("contest-remover", () -> removeSome(age)));
    }
}
