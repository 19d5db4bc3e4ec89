package dev.botyard.service.classes;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Refusal;
import dev.botyard.service.contests.EntrantList;
import dev.botyard.service.players.ManagedPlayers;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.StorageAllowance;
import dev.botyard.service.players.Tokens;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Writes changes to the pupils of a locked class, inside the caller's transaction. */
@Singleton
class Enrolment {
    /** As many as a contest takes. */
    static final int MOST_PUPILS = EntrantList.MOST_ENTRANTS;

    private final PupilRepository pupils;
    private final ClassContests contests;
    private final ManagedPlayers managed;
    private final Players players;
    private final Tokens tokens;
    private final StorageAllowance allowance;
    private final LimitSettings limits;

    Enrolment(
            PupilRepository pupils,
            ClassContests contests,
            ManagedPlayers managed,
            Players players,
            Tokens tokens,
            StorageAllowance allowance,
            LimitSettings limits) {
        this.pupils = pupils;
        this.contests = contests;
        this.managed = managed;
        this.players = players;
        this.tokens = tokens;
        this.allowance = allowance;
        this.limits = limits;
    }

    /**
     * Gives each newcomer's code by their id, in their order.
     *
     * @param register is told how many accounts are about to be made, if any, and may refuse
     */
    Map<UUID, String> apply(
            Player teacher,
            SchoolClass schoolClass,
            List<PupilDetails> newcomers,
            Map<Pupil, PupilDetails> changes,
            IntConsumer register) {
        if (newcomers.isEmpty() && changes.isEmpty()) {
            return Map.of();
        }
        List<Long> locked = contests.lockAll(schoolClass);
        players.lockForQuota(teacher);
        requireRoom(teacher, schoolClass, newcomers.size());
        if (!newcomers.isEmpty()) {
            register.accept(newcomers.size());
        }
        List<Player> renamed = change(changes);
        List<Player> added = managed.addAll(
                teacher, newcomers.stream().map(PupilDetails::name).toList());
        List<String> codes = draw(added.size());
        allowance.spend(
                teacher,
                newcomers.stream()
                        .mapToLong(pupil -> StorageAllowance.rowBytes(pupil.externalId()))
                        .sum());
        pupils.addAll(schoolClass, added, newcomers, codes);
        contests.follow(teacher, locked, added, renamed);
        return byId(added, codes);
    }

    /** Ends the pupils' tokens too. Gives each code by its pupil's id. */
    Map<UUID, String> replaceCodes(List<Pupil> holders) {
        List<String> codes = draw(holders.size());
        List<Player> accounts = holders.stream().map(Pupil::player).toList();
        pupils.replaceCodes(holders, codes);
        tokens.revokeAll(accounts);
        return byId(accounts, codes);
    }

    private void requireRoom(Player teacher, SchoolClass schoolClass, int more) {
        if (schoolClass.pupils() + more > MOST_PUPILS) {
            throw Refusal.conflict(
                    "class_full",
                    "A class may have " + MOST_PUPILS + " pupils. This one has " + schoolClass.pupils()
                            + ", and would get " + more + " more.");
        }
        if (more > 0 && limits.enabled() && managed.count(teacher) + more > limits.pupils()) {
            throw Refusal.overLimit(
                    "too_many_pupils",
                    "You may have " + limits.pupils() + " pupils in all your classes. Delete an old class first.",
                    Duration.ofMinutes(1));
        }
    }

    /** Gives those whose name has changed. Players are locked in the order of their ids. */
    private List<Player> change(Map<Pupil, PupilDetails> changes) {
        List<Player> renamed = new ArrayList<>();
        for (Pupil pupil : changes.keySet().stream()
                .sorted(Comparator.comparingLong(Pupil::rowId))
                .toList()) {
            PupilDetails details = requireNonNull(changes.get(pupil));
            pupils.change(pupil, details);
            if (!details.name().equals(pupil.name()) && players.renameInTransaction(pupil.player(), details.name())) {
                renamed.add(new Player(pupil.rowId(), pupil.id(), details.name()));
            }
        }
        return renamed;
    }

    private static List<String> draw(int count) {
        return Stream.generate(PupilCodes::draw).limit(count).toList();
    }

    private static Map<UUID, String> byId(List<Player> holders, List<String> codes) {
        Map<UUID, String> byId = new LinkedHashMap<>();
        holders.forEach(holder -> byId.put(holder.id(), codes.get(byId.size())));
        return byId;
    }
}
