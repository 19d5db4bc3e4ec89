package dev.botyard.service.classes;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.db.Transactions;
import dev.botyard.service.players.Player;
import dev.botyard.service.rosters.RosterName;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** Brings a class up to date with a list. Nobody is removed for being left out. */
@Singleton
public class ClassRosters {
    /**
     * What a list did. The items are in its order.
     *
     * @param missedContests the names of the contests under way that its newcomers came too late for
     */
    public record Imported(
            String className,
            List<Pupil.Issued> items,
            List<Pupil> missing,
            List<RosterMatch.Renaming> renamed,
            List<String> missedContests) {}

    private final ClassRepository classes;
    private final PupilRepository pupils;
    private final Enrolment enrolment;
    private final ClassContests contests;
    private final Transactions transactions;

    ClassRosters(
            ClassRepository classes,
            PupilRepository pupils,
            Enrolment enrolment,
            ClassContests contests,
            Transactions transactions) {
        this.classes = classes;
        this.pupils = pupils;
        this.enrolment = enrolment;
        this.contests = contests;
        this.transactions = transactions;
    }

    /** Changes nothing. */
    public RosterMatch preview(Player teacher, UUID classId, List<RosterName> names) {
        return new RosterMatch(names, transactions.call(() -> pupils.all(classes.read(teacher, classId))));
    }

    /**
     * Does all of it or none. Under the class's lock, so that two lists at once make one account for a name.
     *
     * @param reissue whether those whom the class has already get a new code
     * @param requireCertain is told the doubts about the names, and refuses if there is one
     * @param register is told how many accounts are about to be made, if any, and may refuse
     */
    public Imported add(
            Player teacher,
            UUID classId,
            List<RosterName> names,
            boolean reissue,
            Consumer<List<RosterMatch.Doubt>> requireCertain,
            IntConsumer register) {
        return transactions.call(() -> {
            SchoolClass schoolClass = classes.lock(teacher, classId);
            RosterMatch match = new RosterMatch(names, pupils.all(schoolClass));
            requireCertain.accept(match.doubts());
            List<PupilDetails> newcomers = match.newcomers().stream()
                    .map(name -> new PupilDetails(name.text(), name.externalId()))
                    .toList();
            Map<UUID, String> added = enrolment.apply(teacher, schoolClass, newcomers, match.changes(), register);
            Map<UUID, String> codes = new HashMap<>(added);
            if (reissue) {
                codes.putAll(enrolment.replaceCodes(names.stream()
                        .flatMap(name -> match.pupilFor(name).stream())
                        .toList()));
            }
            Map<UUID, Pupil> stored =
                    pupils.all(schoolClass).stream().collect(Collectors.toMap(Pupil::id, pupil -> pupil));
            Iterator<UUID> nextAdded = added.keySet().iterator();
            List<Pupil.Issued> items = new ArrayList<>();
            for (RosterName name : names) {
                UUID id = match.pupilFor(name).map(Pupil::id).orElseGet(nextAdded::next);
                items.add(new Pupil.Issued(requireNonNull(stored.get(id)), added.containsKey(id), codes.get(id)));
            }
            return new Imported(
                    schoolClass.name(),
                    items,
                    match.missing(),
                    match.renamed(),
                    added.isEmpty() ? List.of() : contests.takingNoLateComers(schoolClass));
        });
    }
}
