package dev.botyard.http.contests.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.botyard.engine.InvalidInput;
import dev.botyard.service.contests.entrants.Rosters;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterFileTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann Lee\nZoë Roy",
                "\r\n  Ann   Lee \r\n\r\n\u00A0Zoe\u0308\u00A0Roy\r\n\u001A",
                "Ann Lee\rZoë Roy\r",
                "\"Ann Lee\"\n\"Zoë Roy\"\n",
                "1. Ann Lee\n2. Zoë Roy",
                "- Ann Lee\n- Zoë Roy",
                "Class 9b\n\nAnn Lee\nZoë Roy",
                "Robotics, second term\nNames:\nAnn Lee\nZoë Roy",
                "Klas 9b\nAnn Lee\nZoë Roy",
                "Students\n\nName\nAnn Lee\nZoë Roy",
                "Student list\nAnn Lee\nZoë Roy",
                "Ann Lee;;\n;;\nZoë Roy;;",
                "Class 9b;;\n1;Ann Lee;ann@example.org\n2;Zoë Roy;",
                "Ann Lee, 9b\nZoë Roy, 9b",
                "name,email\nAnn Lee,ann@example.org\nZoë Roy,",
                "Students\n\nID\tStudent Name\tNotes\n7\tAnn Lee\ta, b; c\n8\tZoë Roy",
                "sep=;\nLast name;First name\nLee;Ann\nRoy;Zoë",
                "Robotik, 2026;;\n;;\nNr.;Name;Vorname\n1;Lee;Ann\n2;Roy;Zoë\n;;",
                "\"Prénom\",\"Nom\",\"Note\"\n\"Ann\", \"Lee\",\"two\nlines\"\nZoë,Roy,",
                ",First Name,Surname,Full name\n,A.,Lee,Ann Lee\n,Z.,Roy,Zoë Roy"
            })
    void namesAreReadHoweverTheyWereSaved(String text) {
        assertThat(names(text)).containsExactly("Ann Lee", "Zoë Roy");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Lee, Ann\n=1+1",
                "Name\nLee, Ann\n=1+1",
                "\"Lee, Ann\"\n=1+1",
                "Name,Class\n\"Lee, Ann\",9b\n=1+1,9b"
            })
    void aNameMayHoldACommaOrLookLikeAFormula(String text) {
        assertThat(names(text)).containsExactly("Lee, Ann", "=1+1");
    }

    @Test
    void numberedPupilsAreNoTitles() {
        assertThat(names("Student 1\nPupil B\nAnn 2")).containsExactly("Student 1", "Pupil B", "Ann 2");
        assertThat(names("Class 9b\nStudent 1\nStudent 2")).containsExactly("Student 1", "Student 2");
    }

    @Test
    void aListOfLastAndFirstNamesOrOfTeamsIsKeptWhole() {
        assertThat(names("Lee, Ann\nRoy, Zoë")).containsExactly("Lee, Ann", "Roy, Zoë");
        assertThat(names("Group 1\nGroup 2\nGroup 3")).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            3 | duplicate_name    | Ann Lee~~ann  LEE
            2 | unclosed_quote    | Ann~"Bo~Cy
            2 | control_character | Ann~"Bo~Cy"~Di
            2 | too_long          | Ann~Booooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo
            1 | doubtful_row      | Ann;Lee~Bo;Roy
            1 | doubtful_row      | Ann, Bo, Cy
            1 | doubtful_row      | Name,Name~Ann,Bo
            1 | doubtful_row      | Robotics~~Ann~Bo
            1 | doubtful_row      | Robotics 9b~Ann~Bo
            1 | doubtful_row      | Klas Berg~Ann~Bo
            2 | doubtful_row      | Class 9b~Ann List~Bo
            4 | doubtful_row      | Class 9b~Ann~Bo~Class 9c~Cy
            3 | doubtful_row      | Girls:~Ann~Boys:~Bo
            1 | doubtful_row      | Class 9b~Group 1~Group 2
            3 | doubtful_row      | Ann~Bo~Name~Zed
            3 | doubtful_row      | Ann,9a~Bo,9b~Name,Class~Zed,9b
            2 | doubtful_row      | Ann~Bo;Cy~Di
            3 | doubtful_row      | name,class~Ann,9b~Roy, Bo,9b
            4 | doubtful_row      | sep=;~name;class~Ann;9b~;9b
            4 | doubtful_row      | name,note~Ann,"a~b"~#N/A,
            4 | doubtful_row      | Name~Ann~Bo~Total: 2
            3 | doubtful_row      | Name~Ann~Name~Bo
            4 | doubtful_row      | ```csv~Name~Ann~```
            2 | doubtful_row      | Ann~ZoÃ«
            """)
    void aDoubtfulRowIsRefusedWithItsLine(int line, String code, String lines) {
        InvalidInput refusal =
                catchThrowableOfType(InvalidInput.class, () -> RosterFile.read(lines.replace("~", "\r\n")));

        assertThat(refusal.messages()).singleElement().satisfies(fault -> {
            assertThat(fault.code()).isEqualTo(code);
            assertThat(fault.at().line()).isEqualTo(line);
            assertThat(fault.detail()).startsWith("Line " + line + ": ");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n;;\n", "Name\n"})
    void aFileWithNoNamesIsRefused(String text) {
        assertThatThrownBy(() -> RosterFile.read(text)).isInstanceOf(InvalidInput.class);
    }

    @Test
    void aNameThatIsAlsoATitlesWordIsKeptBelowAHeader() {
        assertThat(names("Name\nKlas Berg\nAnn List")).containsExactly("Klas Berg", "Ann List");
    }

    @Test
    void aLongNoteIsIgnoredAndARowOfCountlessCellsRefused() {
        assertThat(names("name;note\nAnn;" + "a@".repeat(100_000) + " x")).containsExactly("Ann");
        assertThatThrownBy(() -> RosterFile.read("x;".repeat(1_001))).hasMessageContaining("at most 1000 columns");
    }

    @Test
    void anyJumbleIsReadOrRefused() {
        List<String> parts =
                List.of("Ann", "name", "last", ",", ";", "\t", "\"", "\n", "\r", " ", "1.", "sep=", "Class");
        Random random = new Random(1);
        int read = 0;
        for (int jumble = 0; jumble < 3_000; jumble++) {
            String text = random.ints(random.nextInt(12), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(Collectors.joining());
            try {
                assertThat(names(text)).as(text).isNotEmpty().noneMatch(String::isBlank);
                read++;
            } catch (InvalidInput refused) {
                assertThat(refused.messages()).isNotEmpty();
            }
        }
        assertThat(read).isBetween(100, 2_900);
    }

    private static List<String> names(String text) {
        return RosterFile.read(text).names().stream().map(Rosters.Name::text).toList();
    }
}
