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
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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

    public record Renaming(String from, String to) {}

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]{2,}");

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
        matchNames(RosterMatch::reading, pupil -> List.of(pupil.reading()));
        matchNames(RosterMatch::reading, Pupil::formerReadings);
        doubtOtherIds();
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
    Map<Pupil, PupilDetails> changes() {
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

    /** Those of the changes that give a pupil another name. */
    public List<Renaming> renamed() {
        return changes().entrySet().stream()
                .map(change ->
                        new Renaming(change.getKey().name(), change.getValue().name()))
                .filter(renaming -> !renaming.from().equals(renaming.to()))
                .toList();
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
                } else if (!sharesAWord(pupil, name)) {
                    doubt(
                            name,
                            "other_name",
                            "idColumn",
                            "has the id of " + Spelling.quote(pupil.name())
                                    + ". If that is the same pupil, rename them in the class first. If not, check that this is"
                                    + " the class's list, and use the same ids as before, or none.");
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

    /** One pupil may leave as another of that name arrives, but more often a spreadsheet has turned 0987 into 987. */
    private void doubtOtherIds() {
        Map<String, List<Pupil>> byName = index(missing, RosterMatch::readings);
        for (RosterName name : newcomers()) {
            if (byName.containsKey(reading(name))) {
                doubt(
                        name,
                        "other_id",
                        "idColumn",
                        "is in this class with another id. Use the same ids as before, or none."
                                + " If it is somebody else, add them as a single pupil with this id first.");
            }
        }
    }

    /** Several such names show that the list is in another order. One alone may be Wei Li, who is not Li Wei. */
    private void matchOtherOrder() {
        List<RosterName> left = newcomers();
        matchNames(
                name -> sortedWords(reading(name)),
                pupil -> readings(pupil).stream().map(RosterMatch::sortedWords).toList());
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
        return readings(pupil).contains(reading(name));
    }

    private static boolean sharesAWord(Pupil pupil, RosterName name) {
        List<String> words = words(reading(name)).toList();
        return isCalled(pupil, name)
                || readings(pupil).stream().flatMap(RosterMatch::words).anyMatch(words::contains);
    }

    /** Initials and numbers are left out, since strangers share them. */
    private static Stream<String> words(String reading) {
        return WORD.matcher(reading).results().map(MatchResult::group);
    }

    private static List<String> readings(Pupil pupil) {
        return Stream.concat(Stream.of(pupil.reading()), pupil.formerReadings().stream())
                .toList();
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
