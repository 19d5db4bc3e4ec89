package dev.botyard.service.classes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.service.rosters.RosterName;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pupil is written {@code name#id<former name}, and a name on a list likewise. */
class RosterMatchTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # the class            | the list                | each name's pupil, by place, or its doubt
            Ada; Bob               | bob; Cy                 | 1; new
            Ada#1; Bob#2           | Bob; Ada                | 1; 0
            Ada; Bob               | Bob#2; Ada#1            | 1; 0
            Sam#1; Sam#2           | Sam#2; Sam#3            | 1; other_id
            Sam#1                  | Sam#2                   | other_id
            Sam#1                  | Sam#1; Sam#2            | 0; new
            Ada#0987; Bob#12       | Ada#987; Bob#12         | other_id; 1
            Ada#07<Adda; Bob#12    | Adda#7; Bob#12          | other_id; 1
            Ada#1; Bob#2           | Ada#1; Zoe#2            | 0; other_name
            Bob K.#2               | Zoe K.#2                | other_name
            Bob#2<Rob Ray          | Robert Ray-Lee#2        | 0
            Sam#1; Sam             | Sam#2; Sam#1            | 1; 0
            Ada Byron#1            | Ada King#1              | 0
            Sam B<Sam              | Sam                     | 0
            Sam B<Sam              | Sam; Sam B              | new; 0
            Sam B<Sam; Sam         | Sam                     | 1
            Li Wei                 | Wei Li; Li Wei          | new; 0
            Sam#1; Sam#2           | Sam                     | ambiguous_name
            Sam                    | Sam#1; Sam#2            | ambiguous_name; ambiguous_name
            Ada#1; Bob#2           | Al#3; Ada#2             | new; id_of_another
            Ada#01; Bob#02         | Ada#1; Bob#2; Cy#3      | other_id; other_id; new
            Ada King               | King, Ada               | other_order
            Ada King; Bob Ray      | Ray Bob; King, Ada; Cy  | 1; 0; new
            """)
    void eachNameIsAPupilANewcomerOrInDoubt(String pupils, String list, String expected) {
        List<RosterName> names = names(list);
        RosterMatch match = new RosterMatch(names, pupils(pupils));

        Map<RosterName, String> outcomes = new HashMap<>();
        match.newcomers().forEach(name -> outcomes.put(name, "new"));
        match.doubts().forEach(doubt -> outcomes.put(doubt.name(), doubt.code()));
        names.forEach(name ->
                match.pupilFor(name).ifPresent(pupil -> outcomes.put(name, String.valueOf(pupil.rowId()))));
        assertThat(names).map(outcomes::get).containsExactly(expected.split("; "));
    }

    @Test
    void aListGivesIdsAndUnheardNamesButUndoesNoCorrection() {
        RosterMatch match =
                new RosterMatch(names("Ada King#1; ROB#2; Cy#3"), pupils("Ada Byron#1; Bob#2<Rob; Cyril<Cy; Di"));

        assertThat(match.changes().values())
                .containsExactly(new PupilDetails("Ada King", "1"), new PupilDetails("Cyril", "3"));
        assertThat(match.missing()).extracting(Pupil::name).containsExactly("Di");
    }

    private static List<RosterName> names(String list) {
        return pupils(list).stream()
                .map(each -> new RosterName(each.name(), each.externalId(), "", (int) each.rowId() + 1))
                .toList();
    }

    private static List<Pupil> pupils(String list) {
        List<Pupil> pupils = new ArrayList<>();
        Matcher parts = Pattern.compile(" ?([^#<;]+)(?:#(\\d+))?<?([^;]*)").matcher(list);
        while (parts.find()) {
            pupils.add(new Pupil(
                    pupils.size(),
                    UUID.randomUUID(),
                    parts.group(1),
                    parts.group(2),
                    parts.group(3),
                    Instant.EPOCH,
                    null));
        }
        return pupils;
    }
}
