package dev.botyard.service.contests;

import static dev.botyard.service.rosters.RosterName.reading;
import static java.util.Objects.requireNonNull;

import dev.botyard.engine.text.Spelling;
import dev.botyard.platform.Refusal;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The entrants of a locked contest, for adding to them. No two have names that read the same. */
public final class EntrantList {
    public static final int MOST_ENTRANTS = 500;

    private final ContestRow contest;
    private final EntrantRepository entrants;
    private final Map<String, EntrantRow> byName = new HashMap<>();

    public EntrantList(ContestRow contest, EntrantRepository entrants) {
        this.contest = contest;
        this.entrants = entrants;
        entrants.remaining(contest).forEach(row -> byName.put(reading(requireNonNull(row.name)), row));
    }

    private Optional<EntrantRow> called(String name) {
        return Optional.ofNullable(byName.get(reading(name)));
    }

    /** House bots take no place in a class's contest, which has to hold the whole class. */
    public void requireRoomFor(int more) {
        long taken = contest.classId == null
                ? byName.size()
                : byName.values().stream().filter(row -> row.bot == null).count();
        if (taken + more > MOST_ENTRANTS) {
            throw Refusal.conflict(
                    "contest_full",
                    "A contest may have " + MOST_ENTRANTS + " entrants. " + Spelling.quote(contest.name) + " has "
                            + taken + ", and would get " + more + " more.");
        }
    }

    public EntrantRow addPlayer(Player player, String name, Entrant.Origin origin) {
        EntrantRow row = new EntrantRow(contest, origin, name);
        row.playerId = player.rowId();
        return add(row, "Join with another `name`.");
    }

    /** A class may have two pupils of one name, so the later one is entered as "Name (2)". */
    public void addPupils(List<Player> pupils) {
        requireRoomFor(pupils.size());
        pupils.forEach(pupil -> addPlayer(pupil, freeName(requireNonNull(pupil.name())), Entrant.Origin.CLASS));
    }

    /** Gives those of these pupils who are entrants the names that their accounts have. */
    public void renamePupils(List<Player> pupils) {
        Map<EntrantRow, String> wanted = new LinkedHashMap<>();
        for (Player pupil : pupils) {
            byName.values().stream()
                    .filter(row -> row.isHeldBy(pupil))
                    .forEach(row -> wanted.put(row, requireNonNull(pupil.name())));
        }
        byName.values().removeAll(wanted.keySet());
        wanted.forEach((row, name) -> {
            row.name = freeName(name);
            byName.put(reading(row.name), row);
        });
    }

    /** The name itself, or if that is taken "Name (2)". */
    public String freeName(String wanted) {
        String name = wanted;
        for (int number = 2; called(name).isPresent(); number++) {
            String mark = " (" + number + ")";
            int kept = Math.min(wanted.codePointCount(0, wanted.length()), Players.LONGEST_NAME - mark.length());
            name = wanted.substring(0, wanted.offsetByCodePoints(0, kept)) + mark;
        }
        return name;
    }

    /** The same bot again changes nothing. */
    public EntrantRow addBot(String bot) {
        String name = "House bot " + bot;
        return called(name).filter(row -> bot.equals(row.bot)).orElseGet(() -> {
            EntrantRow row = new EntrantRow(contest, Entrant.Origin.BOT, name);
            row.bot = bot;
            return add(row, "Remove that entrant first.");
        });
    }

    /** One who was removed after the start still has a row, and with it their place in the schedule. */
    public void addAgain(FormerEntrantRow former, Player account, Instant now) {
        EntrantRow row = entrants.withId(former.publicId).orElseGet(() -> {
            if (!contest.takesLateComers(now)) {
                contest.requireOpen(now);
            }
            return new EntrantRow(contest, former.origin, former.name);
        });
        row.publicId = former.publicId;
        row.name = former.origin == Entrant.Origin.CLASS ? freeName(requireNonNull(account.name())) : former.name;
        row.playerId = former.playerId;
        row.keyHash = former.keyHash;
        row.externalId = former.externalId;
        row.listedName = former.listedName;
        add(row, "Rename or remove that entrant first.");
    }

    public void rename(EntrantRow row, String name) {
        byName.remove(reading(requireNonNull(row.name)));
        if (row.origin == Entrant.Origin.ROSTER && row.listedName == null) {
            row.listedName = row.name;
        }
        row.name = name;
        add(row, "Choose another `name`.");
    }

    private EntrantRow add(EntrantRow row, String remedyForName) {
        if (row.bot == null || contest.classId == null) {
            requireRoomFor(1);
        }
        String name = requireNonNull(row.name);
        if (byName.putIfAbsent(reading(name), row) != null) {
            throw Refusal.conflict(
                    "name_taken", "This contest has an entrant called " + Spelling.quote(name) + ". " + remedyForName);
        }
        entrants.persist(row);
        return row;
    }
}
