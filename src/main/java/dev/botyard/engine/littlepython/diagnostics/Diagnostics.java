package dev.botyard.engine.littlepython.diagnostics;

import dev.botyard.engine.Faults;
import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.text.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Collects the first messages of one kind. The rest would only bury them. */
public final class Diagnostics {
    private final List<Diagnostic> found = new ArrayList<>();

    public void add(String code, String detail, Location at) {
        add(new Diagnostic(code, detail, at));
    }

    public void add(Diagnostic diagnostic) {
        if (!isFull()) {
            found.add(diagnostic);
        }
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    public boolean isFull() {
        return found.size() == Faults.MOST;
    }

    public boolean hasAnyOnLine(int line) {
        return found.stream().anyMatch(diagnostic -> diagnostic.at().line() == line);
    }

    /** The first messages of all these collections, in the order of the source. */
    public static List<Diagnostic> inOrder(Diagnostics... collections) {
        return Arrays.stream(collections)
                .flatMap(collection -> collection.found.stream())
                .sorted(Comparator.comparing(
                        Diagnostic::at, Comparator.comparingInt(Location::line).thenComparingInt(Location::column)))
                .limit(Faults.MOST)
                .toList();
    }

    /** As a message shows it, with commas between the thousands. */
    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
