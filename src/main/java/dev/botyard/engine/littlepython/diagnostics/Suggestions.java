package dev.botyard.engine.littlepython.diagnostics;

import dev.botyard.engine.text.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the name that was probably meant, with bounded work however many names a script has. */
public final class Suggestions {
    private static final int MOST_OWN_NAMES = 200;
    private static final int MOST_LETTERS_COMPARED = 100_000;

    private final List<String> candidates;
    private int lettersLeft = MOST_LETTERS_COMPARED;

    public Suggestions(Collection<String> builtIns, Collection<String> own) {
        candidates = Stream.concat(builtIns.stream(), own.stream().limit(MOST_OWN_NAMES))
                .toList();
    }

    /** Swapped letters are the likeliest slip: {@code sense_en} means {@code sense_ne}, not {@code sense_e}. */
    public Optional<String> closestTo(String name) {
        int work = name.length() * candidates.size();
        if (work > lettersLeft) {
            return Optional.empty();
        }
        lettersLeft -= work;
        int letters = letterSum(name);
        List<String> sameLetters = candidates.stream()
                .filter(candidate -> candidate.length() == name.length() && letterSum(candidate) == letters)
                .toList();
        return Spelling.closest(name, sameLetters).or(() -> Spelling.closest(name, candidates));
    }

    private static int letterSum(String name) {
        return name.chars().map(Character::toLowerCase).sum();
    }
}
