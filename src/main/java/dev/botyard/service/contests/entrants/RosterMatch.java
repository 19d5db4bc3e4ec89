package dev.botyard.service.contests.entrants;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Message;
import dev.botyard.engine.text.Spelling;
import dev.botyard.service.contests.Entrant;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.contests.FormerEntrantRow;
import dev.botyard.service.rosters.RosterName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Which of a roster's names are entrants already: by id where both have one, and otherwise by present or listed name. */
public final class RosterMatch {
    private final List<EntrantRow> entrants;
    private final Map<RosterName, EntrantRow> known = new HashMap<>();
    private final List<Message> faults = new ArrayList<>();
    private final List<RosterName> returning;

    RosterMatch(List<RosterName> names, List<EntrantRow> entrants, List<FormerEntrantRow> removed) {
        this.entrants = entrants;
        Map<String, EntrantRow> byId = new HashMap<>();
        Map<String, EntrantRow> byName = new HashMap<>();
        for (EntrantRow entrant : entrants) {
            byName.put(RosterName.reading(requireNonNull(entrant.name)), entrant);
            if (entrant.externalId != null) {
                byId.put(entrant.externalId, entrant);
            }
        }
        names.stream()
                .filter(name -> byId.containsKey(name.externalId()))
                .forEach(name -> known.put(name, byId.get(name.externalId())));
        Set<EntrantRow> taken = new HashSet<>(known.values());
        Map<String, List<RosterName>> others = names.stream()
                .filter(name -> !known.containsKey(name))
                .collect(Collectors.groupingBy(name -> RosterName.reading(name.text())));
        for (RosterName name : names) {
            String reading = RosterName.reading(name.text());
            EntrantRow namesake = byName.get(reading);
            if (!known.containsKey(name) && namesake != null && !taken.contains(namesake)) {
                matchByName(name, namesake, requireNonNull(others.get(reading)).size() > 1);
            }
        }
        Map<String, EntrantRow> byListedName = unmatchedByListedName();
        for (RosterName name : names) {
            String reading = RosterName.reading(name.text());
            EntrantRow renamed = byListedName.get(reading);
            if (!known.containsKey(name) && renamed != null && !byName.containsKey(reading)) {
                matchByName(name, renamed, requireNonNull(others.get(reading)).size() > 1);
            }
        }
        returning = among(removed, names.stream().filter(name -> !knows(name)).toList());
    }

    /** The newcomers who have the name or the id of an entrant whom the organiser removed. */
    public List<RosterName> returning() {
        return returning;
    }

    public boolean knows(RosterName name) {
        return known.containsKey(name);
    }

    /** The names of those whom an earlier roster added, and this one lacks. */
    public List<String> missing() {
        Set<EntrantRow> listed = new HashSet<>(known.values());
        return entrants.stream()
                .filter(entrant -> entrant.origin == Entrant.Origin.ROSTER && !listed.contains(entrant))
                .map(entrant -> requireNonNull(entrant.name))
                .toList();
    }

    /** Any of these stops the import. */
    public List<Message> faults() {
        return faults;
    }

    Optional<EntrantRow> entrantOf(RosterName name) {
        return Optional.ofNullable(known.get(name));
    }

    private Map<String, EntrantRow> unmatchedByListedName() {
        Set<EntrantRow> matched = new HashSet<>(known.values());
        Map<String, EntrantRow> byListedName = new HashMap<>();
        for (EntrantRow entrant : entrants) {
            if (entrant.listedName != null && !matched.contains(entrant)) {
                byListedName.putIfAbsent(RosterName.reading(entrant.listedName), entrant);
            }
        }
        return byListedName;
    }

    private static List<RosterName> among(List<FormerEntrantRow> removed, List<RosterName> names) {
        Set<String> ids = new HashSet<>();
        Set<String> readings = new HashSet<>();
        for (FormerEntrantRow former : removed) {
            readings.add(RosterName.reading(former.name));
            if (former.listedName != null) {
                readings.add(RosterName.reading(former.listedName));
            }
            if (former.externalId != null) {
                ids.add(former.externalId);
            }
        }
        return names.stream()
                .filter(name -> ids.contains(name.externalId()) || readings.contains(RosterName.reading(name.text())))
                .toList();
    }

    private void matchByName(RosterName name, EntrantRow namesake, boolean twice) {
        String quoted = Spelling.quote(name.text());
        if (namesake.origin != Entrant.Origin.ROSTER) {
            faults.add(
                    name.fault(
                            "name_taken",
                            quoted
                                    + " is in the contest already, but not from its roster. Leave this name out, or remove that entrant."));
        } else if (name.externalId() == null) {
            known.put(name, namesake);
        } else if (namesake.externalId == null && twice) {
            faults.add(name.fault(
                    "name_taken",
                    "The contest has one " + quoted
                            + ", with no id, and this list has several. Import it once without the newcomer's line."));
        } else if (namesake.externalId == null) {
            known.put(name, namesake);
        }
    }
}
