package dev.botyard.http.contests.roster;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the columns that make up a name from their headings, in English, German, French, Spanish or Dutch. */
final class RosterHeader {
    private static final String OWNER =
            "(student|pupil|player|participant|entrant|learner|schuler|schulerin|teilnehmer|eleve|alumno|estudiante|leerling)";
    private static final Pattern FIRST = heading("firstname|first|givenname|forename|vorname|prenom|voornaam");
    private static final Pattern MIDDLE = heading("tussenvoegsel");
    private static final Pattern LAST =
            heading("lastname|last|surname|familyname|nachname|familienname|nomdefamille|apellido|achternaam");

    /** Beside a first or a last name, this is the other one. */
    private static final Pattern NAME = heading("name|namen|nom|nombre|naam");

    private static final Pattern WHOLE = heading("fullname|displayname|nomcomplet|nombrecompleto");
    private static final Pattern PERSON = Pattern.compile(OWNER + "s?");

    private RosterHeader() {}

    /** The columns to join, in order. Empty for a row that is no header. */
    static List<Integer> nameColumns(RosterRow row) {
        List<String> headings = row.cells().stream().map(RosterHeader::plain).toList();
        List<Integer> whole = columns(headings, WHOLE);
        if (!whole.isEmpty()) {
            return whole;
        }
        List<Integer> name = columns(headings, NAME);
        List<Integer> first = columns(headings, FIRST);
        List<Integer> last = columns(headings, LAST);
        if (first.isEmpty() && last.isEmpty()) {
            return name.isEmpty() ? columns(headings, PERSON) : name;
        }
        return Stream.of(first.isEmpty() ? name : first, columns(headings, MIDDLE), last.isEmpty() ? name : last)
                .flatMap(List::stream)
                .toList();
    }

    /** Two columns under one heading, of which either could be meant. */
    static boolean isAmbiguous(RosterRow header) {
        List<String> headings = nameColumns(header).stream()
                .map(column -> plain(header.cell(column)))
                .toList();
        return Set.copyOf(headings).size() < headings.size();
    }

    private static Pattern heading(String words) {
        return Pattern.compile("(" + OWNER + "s?)?(" + words + ")s?((of|dela|del|de)?" + OWNER + ")?");
    }

    private static List<Integer> columns(List<String> headings, Pattern wanted) {
        return IntStream.range(0, headings.size())
                .filter(column -> wanted.matcher(headings.get(column)).matches())
                .boxed()
                .toList();
    }

    /** Without case, accents, spaces and signs. */
    private static String plain(String heading) {
        return Normalizer.normalize(heading, Normalizer.Form.NFD)
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .toLowerCase(Locale.ROOT);
    }
}
