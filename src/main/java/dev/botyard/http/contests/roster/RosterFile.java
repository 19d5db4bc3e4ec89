package dev.botyard.http.contests.roster;

import dev.botyard.engine.Faults;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.text.Spelling;
import dev.botyard.service.contests.entrants.Rosters;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The checked names of a roster. A row that may or may not be a name is refused with its line, never guessed at.
 *
 * @param skipped the titles and the header, so that the organiser can see that no name was taken for one
 */
public record RosterFile(List<Rosters.Name> names, List<Skipped> skipped) {
    private static final int LONGEST_TEXT = 256 * 1024;
    private static final String DOUBTFUL = "doubtful_row";

    /** The end-of-file mark of some old exports. */
    private static final String CONTROL_Z = "\u001A";

    private static final Pattern LIST_MARK = Pattern.compile("^(\\d{1,3}[.)]|[-*•])\\s+");
    private static final Pattern SEVERAL_CELLS = Pattern.compile("[;|]|,\\S|,.*,|,$");
    private static final Pattern LEFT_OVER = Pattern.compile(
            "(?iu)#(N/A|[A-Z/0]+[!?])|n/a|null|```\\w*|[-–—=_.?*\\s]+|(total|sum|count|summe|gesamt|anzahl|page|seite)\\b[^\\p{L}]*(\\d.*)?");
    private static final Pattern GARBLED = Pattern.compile("\uFFFD|Ã[\u0080-¿]");
    private static final Pattern TITLE_OR_NAME = Pattern.compile("(?iuU)\\b" + RosterLayout.TITLE_OR_NAME + "\\b");
    private static final Pattern DIGIT = Pattern.compile("\\d");

    public record Skipped(int line, String text) {}

    /** Names that a program sent, which are taken at their word. */
    public static RosterFile of(List<String> given) {
        List<Rosters.Name> names = new ArrayList<>();
        for (String name : given) {
            String pointer = "/names/" + names.size();
            names.add(new Rosters.Name(RosterRow.tidy(Inputs.required(name, pointer)), pointer, null));
        }
        return checked(names, List.of(), new Faults());
    }

    public static RosterFile read(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new InvalidInput(
                    "", "too_long", "A roster may have 256 KiB of text. Leave out the columns that hold no name.");
        }
        RosterLayout layout = RosterLayout.of(text.replace(CONTROL_Z, ""));
        boolean marked = layout.body().stream()
                .allMatch(row -> LIST_MARK.matcher(nameIn(row, layout)).find());
        Faults faults = new Faults();
        List<Rosters.Name> names = new ArrayList<>();
        for (RosterRow row : layout.body()) {
            String name = marked ? LIST_MARK.matcher(nameIn(row, layout)).replaceFirst("") : nameIn(row, layout);
            String doubt = doubtAbout(row, name, layout);
            if (doubt == null) {
                names.add(new Rosters.Name(name, "", row.line()));
            } else {
                faults.add(Rosters.faultInLine(row.line(), DOUBTFUL, Spelling.quote(row.text()) + " " + doubt));
            }
        }
        List<Skipped> skipped = Stream.concat(layout.titles().stream(), Stream.ofNullable(layout.header()))
                .map(row -> new Skipped(row.line(), row.text()))
                .toList();
        return checked(names, skipped, faults);
    }

    private static RosterFile checked(List<Rosters.Name> names, List<Skipped> skipped, Faults faults) {
        Rosters.check(names, faults);
        faults.throwIfAny();
        if (names.isEmpty()) {
            throw new InvalidInput("", "required", "The roster has no names.");
        }
        return new RosterFile(names, skipped);
    }

    private static String nameIn(RosterRow row, RosterLayout layout) {
        return RosterRow.tidy(layout.nameColumns().stream().map(row::cell).collect(Collectors.joining(" ")));
    }

    private static @Nullable String doubtAbout(RosterRow row, String name, RosterLayout layout) {
        if (name.isEmpty()) {
            return "has no name. Fill it in, or remove the row.";
        }
        if (row.cells().stream().skip(layout.width()).anyMatch(cell -> !cell.isEmpty())) {
            return "has more cells than the header. Put a name that holds the separator in quotation marks.";
        }
        if (layout.separator() == RosterRow.NO_SEPARATOR
                && SEVERAL_CELLS.matcher(name).find()) {
            return "may be more than a name. Put one name on each line, or add a header that names each column.";
        }
        if (LEFT_OVER.matcher(name).matches() || !RosterHeader.nameColumns(row).isEmpty()) {
            return "does not look like a name. Correct it, or remove the row.";
        }
        if (GARBLED.matcher(name).find()) {
            return "has a garbled letter. Type it again, and save the file as UTF-8.";
        }
        return mayBeTitle(row, layout) || mayHeadSection(row, name, layout)
                ? "may be a title. Remove it if so, and otherwise put the header `name` above it."
                : null;
    }

    /** Such as "Class 9c" among the names, unless most rows are like it: teams may be "Group 1" and so on. */
    private static boolean mayHeadSection(RosterRow row, String name, RosterLayout layout) {
        boolean label = name.endsWith(":") || DIGIT.matcher(name).find();
        if (layout.header() != null || !label || !RosterLayout.isTitle(row)) {
            return false;
        }
        String firstWord = name.replaceFirst(" .*", "");
        int column = layout.nameColumns().get(0);
        long alike = layout.body().stream()
                .filter(each -> each.cell(column).contains(firstWord))
                .count();
        return alike * 2 <= layout.body().size();
    }

    /** With no header to go by, a first row that has a title's word or is unlike all the others. */
    private static boolean mayBeTitle(RosterRow row, RosterLayout layout) {
        List<RosterRow> body = layout.body();
        if (layout.header() != null || row.line() != body.get(0).line()) {
            return false;
        }
        if (TITLE_OR_NAME.matcher(nameIn(row, layout)).find()) {
            return true;
        }
        if (body.size() < 3) {
            return false;
        }
        List<RosterRow> others = body.subList(1, body.size());
        boolean othersAreClose =
                others.get(others.size() - 1).line() - others.get(0).line() < others.size();
        Predicate<RosterRow> hasDigit =
                each -> DIGIT.matcher(nameIn(each, layout)).find();
        return (othersAreClose && others.get(0).line() > row.line() + 1)
                || (hasDigit.test(row) && others.stream().noneMatch(hasDigit))
                || (row.filled().size()
                        < others.stream()
                                .mapToInt(each -> each.filled().size())
                                .min()
                                .orElseThrow());
    }
}
