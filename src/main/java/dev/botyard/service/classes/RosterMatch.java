package dev.botyard.service.classes;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.text.Spelling;
import dev.botyard.service.rosters.RosterName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says which of a class's pupils each name on a list means: by external id, else by present name, else by a former one,
 * else by the same words in another order. Where a wrong answer would make a second account or hand one to somebody
 * else, it has a doubt instead.
 */
public final class RosterMatch {
    /** What is unclear about a name, with the parameter that settles it. */
    public record Doubt(RosterName name, String code, String parameter, String finding) {}

    private final List<RosterName> names;
    private final List<Pupil> pupils;
    private final Map<RosterName, Pupil> known = new HashMap<>();
    private final Map<RosterName, Doubt> doubts = new HashMap<>();
    private final Set<Pupil> missing;

    RosterMatch(List<RosterName> names, List<Pupil> pupils) {
        this.names = names;
        this.pupils = pupils;
        this.missing = new LinkedHashSet<>(pupils);
        matchIds();
        boolean idsAgree = !known.isEmpty();
        matchNames(RosterMatch::reading, pupil -> List.of(pupil.reading()));
        matchNames(RosterMatch::reading, Pupil::formerReadings);
        if (!idsAgree) {
            doubtOtherIds();
        }
        matchOtherOrder();
    }

    public Optional<Pupil> pupilFor(RosterName name) {
        return Optional.ofNullable(known.get(name));
    }

    /** The pupils whom the list leaves out. */
    public List<Pupil> missing() {
        return List.copyOf(missing);
    }

    public List<Doubt> doubts() {
        return names.stream().filter(doubts::containsKey).map(doubts::get).toList();
    }

    /** The pupils who get an external id from the list, or a name that they have never had. */
    public Map<Pupil, PupilDetails> changes() {
        Map<Pupil, PupilDetails> changes = new LinkedHashMap<>();
        for (RosterName name : names) {
            Pupil pupil = known.get(name);
            if (pupil != null && !isCalled(pupil, name)) {
                changes.put(
                        pupil,
                        new PupilDetails(
                                name.text(), name.externalId() == null ? pupil.externalId() : name.externalId()));
            } else if (pupil != null && pupil.externalId() == null && name.externalId() != null) {
                changes.put(pupil, new PupilDetails(pupil.name(), name.externalId()));
            }
        }
        return changes;
    }

    List<RosterName> newcomers() {
        return names.stream()
                .filter(name -> !known.containsKey(name) && !doubts.containsKey(name))
                .toList();
    }

    private void matchIds() {
        Map<String, List<Pupil>> byId =
                index(pupils, pupil -> Stream.ofNullable(pupil.externalId()).toList());
        Map<String, List<Pupil>> byName = index(pupils, pupil -> List.of(pupil.reading()));
        for (RosterName name : names) {
            for (Pupil pupil : byId.getOrDefault(name.externalId(), List.of())) {
                if (!isCalled(pupil, name) && byName.containsKey(reading(name))) {
                    doubt(
                            name,
                            "id_of_another",
                            "idColumn",
                            "has the id of " + Spelling.quote(pupil.name())
                                    + ", and the name of another pupil. Ids must stay the same from list to list.");
                } else {
                    match(name, pupil);
                }
            }
        }
    }

    private void matchNames(Function<RosterName, String> key, Function<Pupil, List<String>> keys) {
        Map<String, List<Pupil>> byKey = index(missing, keys);
        index(newcomers(), name -> List.of(key.apply(name))).forEach((shared, namesakes) -> {
            for (RosterName name : namesakes) {
                List<Pupil> possible = byKey.getOrDefault(shared, List.of()).stream()
                        .filter(pupil ->
                                missing.contains(pupil) && (name.externalId() == null || pupil.externalId() == null))
                        .toList();
                if (possible.size() > 1) {
                    doubt(
                            name,
                            "ambiguous_name",
                            "idColumn",
                            "may be any of " + possible.size() + " pupils of this class.");
                } else if (possible.size() == 1 && namesakes.size() > 1) {
                    doubt(
                            name,
                            "ambiguous_name",
                            "skipLines",
                            "is on the list more than once, and the class has one such"
                                    + " pupil, with no id. Add the list without the newcomer's line first, and then whole.");
                } else if (possible.size() == 1) {
                    match(name, possible.get(0));
                }
            }
        });
    }

    /** One pupil may leave as another of that name arrives. When it seems that several do, the ids are not the same kind. */
    private void doubtOtherIds() {
        Map<String, List<Pupil>> byName = index(missing, pupil -> List.of(pupil.reading()));
        List<RosterName> familiar = newcomers().stream()
                .filter(name -> byName.containsKey(reading(name)))
                .toList();
        if (familiar.size() > 1) {
            familiar.forEach(
                    name -> doubt(
                            name,
                            "other_id",
                            "idColumn",
                            "is in this class with another id, and no id on the list is known. Use the same ids as before, or none."));
        }
    }

    /** Several such names show that the list is in another order. One alone may be Wei Li, who is not Li Wei. */
    private void matchOtherOrder() {
        List<RosterName> left = newcomers();
        matchNames(
                name -> sortedWords(reading(name)),
                pupil -> Stream.concat(Stream.of(pupil.reading()), pupil.formerReadings().stream())
                        .map(RosterMatch::sortedWords)
                        .toList());
        List<RosterName> reordered = left.stream().filter(known::containsKey).toList();
        if (reordered.size() == 1) {
            Pupil pupil = requireNonNull(known.remove(reordered.get(0)));
            missing.add(pupil);
            doubt(
                    reordered.get(0),
                    "other_order",
                    "skipLines",
                    "may be " + Spelling.quote(pupil.name())
                            + ", who is in this class. If it is somebody else, add them as a single pupil.");
        }
    }

    private void match(RosterName name, Pupil pupil) {
        known.put(name, pupil);
        missing.remove(pupil);
    }

    private void doubt(RosterName name, String code, String parameter, String predicate) {
        doubts.put(name, new Doubt(name, code, parameter, Spelling.quote(name.text()) + " " + predicate));
    }

    private static boolean isCalled(Pupil pupil, RosterName name) {
        return pupil.reading().equals(reading(name)) || pupil.formerReadings().contains(reading(name));
    }

    private static String reading(RosterName name) {
        return RosterName.reading(name.text());
    }

    private static String sortedWords(String reading) {
        return Stream.of(reading.split("[ ,]+", -1)).sorted().collect(Collectors.joining(" "));
    }

    private static <T> Map<String, List<T>> index(Collection<T> items, Function<T, List<String>> keys) {
        Map<String, List<T>> index = new LinkedHashMap<>();
        for (T item : items) {
            Set.copyOf(keys.apply(item))
                    .forEach(key -> index.computeIfAbsent(key, first -> new ArrayList<>())
                            .add(item));
        }
        return index;
    }
}
