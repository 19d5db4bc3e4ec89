package dev.botyard.service.classes;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestPresenter;
import dev.botyard.service.contests.ContestProgressJob;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.Contests;
import dev.botyard.service.contests.EntrantList;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.NewContest;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.StorageAllowance;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Keeps the entrants of a class's contests in step with its pupils. A class is locked before its contests. */
@Singleton
public class ClassContests {
    /** It bounds the table of results, which is worked out whole. */
    private static final int MOST_CONTESTS = 100;

    private final ClassRepository classes;
    private final PupilRepository pupils;
    private final Contests contests;
    private final ContestRepository rows;
    private final EntrantRepository entrants;
    private final ContestPresenter presenter;
    private final ContestProgressJob progress;
    private final Players players;
    private final StorageAllowance allowance;
    private final Transactions transactions;

    ClassContests(
            ClassRepository classes,
            PupilRepository pupils,
            Contests contests,
            ContestRepository rows,
            EntrantRepository entrants,
            ContestPresenter presenter,
            ContestProgressJob progress,
            Players players,
            StorageAllowance allowance,
            Transactions transactions) {
        this.classes = classes;
        this.pupils = pupils;
        this.contests = contests;
        this.rows = rows;
        this.entrants = entrants;
        this.presenter = presenter;
        this.progress = progress;
        this.players = players;
        this.allowance = allowance;
        this.transactions = transactions;
    }

    /** Makes a contest that has every pupil as an entrant. */
    public PendingChange<Contest> create(Player teacher, UUID classId, NewContest wanted) {
        return transactions.prepare(() -> {
            SchoolClass schoolClass = classes.lock(teacher, classId);
            if (schoolClass.contests() >= MOST_CONTESTS) {
                throw Refusal.conflict(
                        "too_many_class_contests",
                        "A class may have " + MOST_CONTESTS + " contests. Delete an old one first.");
            }
            ContestRow contest = contests.createInTransaction(teacher, wanted);
            contest.classId = classId;
            List<Player> everyone =
                    pupils.all(schoolClass).stream().map(Pupil::player).toList();
            players.holdAll(everyone);
            enter(teacher, contest, everyone);
            return presenter.show(contest, teacher);
        });
    }

    /** For a transaction that has locked the class, and no player yet. Gives the contests' row ids. */
    List<Long> lockAll(SchoolClass schoolClass) {
        return rows.lockOfClass(schoolClass.teacherId(), schoolClass.id());
    }

    /** Enters the late-comers where that is still possible, and gives the renamed their new names everywhere. */
    void follow(Player teacher, List<Long> locked, List<Player> lateComers, List<Player> renamed) {
        Instant now = rows.now();
        for (long id : locked) {
            ContestRow contest = rows.findById(id);
            if (!renamed.isEmpty()) {
                new EntrantList(contest, entrants).renamePupils(renamed);
            }
            if (!lateComers.isEmpty() && contest.takesLateComers(now)) {
                enter(teacher, contest, lateComers);
            }
            // Or each query would look through the entrants of all the contests before.
            rows.writeAndForget();
        }
    }

    /** The names of those that are under way, and have no place for a late-comer. */
    List<String> takingNoLateComers(SchoolClass schoolClass) {
        Instant now = rows.now();
        return lockAll(schoolClass).stream()
                .map(rows::findById)
                .filter(contest -> !contest.isClosedAt(now) && !contest.takesLateComers(now))
                .map(contest -> contest.name)
                .toList();
    }

    void deleteAll(SchoolClass schoolClass) {
        lockAll(schoolClass).forEach(id -> progress.delete(rows.findById(id)));
    }

    private void enter(Player teacher, ContestRow contest, List<Player> newcomers) {
        allowance.spend(
                teacher,
                newcomers.stream()
                        .mapToLong(pupil -> StorageAllowance.rowBytes(pupil.name()))
                        .sum());
        new EntrantList(contest, entrants).addPupils(newcomers);
    }
}
