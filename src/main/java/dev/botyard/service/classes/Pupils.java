package dev.botyard.service.classes;

import dev.botyard.engine.text.Spelling;
import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.players.Accounts;
import dev.botyard.service.players.Player;
import dev.botyard.service.rosters.RosterName;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** What a teacher does about single pupils, and about their codes. */
@Singleton
public class Pupils {
    private final ClassRepository classes;
    private final PupilRepository pupils;
    private final Enrolment enrolment;
    private final Accounts accounts;
    private final Transactions transactions;

    Pupils(
            ClassRepository classes,
            PupilRepository pupils,
            Enrolment enrolment,
            Accounts accounts,
            Transactions transactions) {
        this.classes = classes;
        this.pupils = pupils;
        this.enrolment = enrolment;
        this.accounts = accounts;
        this.transactions = transactions;
    }

    public static Refusal noSuchPupil() {
        return Refusal.notFound("pupil_not_found", "This class has no pupil with this id.");
    }

    /** Oldest first. */
    public Page<Pupil> list(Player teacher, UUID classId, long after, int limit) {
        List<Pupil> all = transactions.call(() -> pupils.all(classes.read(teacher, classId)));
        return Page.of(all.stream().filter(pupil -> pupil.rowId() > after).toList(), limit, Pupil::rowId);
    }

    public Pupil read(Player teacher, UUID classId, UUID id) {
        return transactions.call(() -> pupils.read(classes.read(teacher, classId), id));
    }

    /** Before the account is made, {@code register} is told and may refuse. */
    public Pupil.Issued add(Player teacher, UUID classId, PupilDetails details, IntConsumer register) {
        return transactions.call(() -> {
            SchoolClass schoolClass = classes.lock(teacher, classId);
            requireDistinct(details, pupils.all(schoolClass));
            Map.Entry<UUID, String> added = enrolment
                    .apply(teacher, schoolClass, List.of(details), Map.of(), register)
                    .entrySet()
                    .iterator()
                    .next();
            return new Pupil.Issued(pupils.read(schoolClass, added.getKey()), true, added.getValue());
        });
    }

    /** Asks {@code wanted} for the new details, given the pupil as they are. */
    public Pupil change(Player teacher, UUID classId, UUID id, Function<Pupil, PupilDetails> wanted) {
        return transactions.call(() -> {
            SchoolClass schoolClass = classes.lock(teacher, classId);
            Pupil pupil = pupils.read(schoolClass, id);
            PupilDetails details = wanted.apply(pupil);
            requireDistinct(
                    details,
                    pupils.all(schoolClass).stream()
                            .filter(other -> !other.id().equals(id))
                            .toList());
            enrolment.apply(teacher, schoolClass, List.of(), Map.of(pupil, details), none -> {});
            return pupils.read(schoolClass, id);
        });
    }

    /** Deletes their account, and so takes them out of every contest. */
    public void remove(Player teacher, UUID classId, UUID id) {
        accounts.deleteFound(
                () -> pupils.lock(classes.lock(teacher, classId), id).player());
    }

    public Pupil.Issued replaceCode(Player teacher, UUID classId, UUID id) {
        return replaceCodesOf(teacher, classId, schoolClass -> List.of(pupils.read(schoolClass, id)))
                .get(0);
    }

    /** With {@code unusedOnly}, those who have signed in with their code keep it. */
    public List<Pupil.Issued> replaceCodes(Player teacher, UUID classId, boolean unusedOnly) {
        return replaceCodesOf(teacher, classId, unusedOnly ? pupils::lockUnused : pupils::all);
    }

    private List<Pupil.Issued> replaceCodesOf(
            Player teacher, UUID classId, Function<SchoolClass, List<Pupil>> holders) {
        return transactions.call(() -> {
            SchoolClass schoolClass = classes.lock(teacher, classId);
            Map<UUID, String> codes = enrolment.replaceCodes(holders.apply(schoolClass));
            return pupils.all(schoolClass).stream()
                    .filter(pupil -> codes.containsKey(pupil.id()))
                    .map(pupil -> new Pupil.Issued(pupil, false, codes.get(pupil.id())))
                    .toList();
        });
    }

    private static void requireDistinct(PupilDetails details, List<Pupil> others) {
        String reading = RosterName.reading(details.name());
        for (Pupil other : others) {
            if (details.externalId() != null && details.externalId().equals(other.externalId())) {
                throw Refusal.conflict("external_id_taken", Spelling.quote(other.name()) + " has this `externalId`.");
            }
            if (details.externalId() == null && reading.equals(other.reading())) {
                throw Refusal.conflict(
                        "pupil_name_taken",
                        "This class has a pupil called " + Spelling.quote(other.name())
                                + ". If these are two people, add an initial or an `externalId`.");
            }
        }
    }
}
