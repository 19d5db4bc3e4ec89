package dev.botyard.http.rosters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.botyard.engine.InvalidInput;
import dev.botyard.http.problems.InvalidParameter;
import dev.botyard.http.rosters.Doubt.Weight;
import dev.botyard.service.rosters.RosterName;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** In the tables of cases, `~` ends a line, `→` is a tab, and `+` stands between names. */
class RosterReaderTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/rosters/clear.txt", delimiterString = "¦", quoteCharacter = '¬')
    void aClearListIsReadWithNoHelpAndNoDoubt(String names, String file) {
        Roster roster = read(file, Choices.NONE);

        assertThat(doubts(roster)).isEmpty();
        assertThat(names(roster)).isEqualTo(names);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/rosters/doubtful.txt", delimiterString = "¦", quoteCharacter = '¬')
    void aDoubtNamesItsLineAndParameterAndIsSettled(String doubt, String choices, String names, String file) {
        Doubt first = doubts(read(file, Choices.NONE)).get(0);
        Roster settled = read(file, choices(choices));

        assertThat(first.weight() + " " + first.line() + " " + first.remedy().parameter)
                .isEqualTo(doubt);
        assertThat(first.detail()).contains(first.remedy().parameter);
        assertThat(first.finding()).doesNotContain("nameColumns", "idColumn", "skipLines");
        assertThat(doubts(settled)).isEmpty();
        assertThat(names(settled)).isEqualTo(names);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/rosters/chosen.txt", delimiterString = "¦", quoteCharacter = '¬')
    void whatTheSenderSaysIsFollowed(String choices, String names, String file) {
        assertThat(names(read(file, choices(choices)).requireCertain())).isEqualTo(names);
    }

    @Test
    void eachLineThatIsLeftOutHasItsReason() {
        Roster roster = read(
                "Class 9b~Student,ID,Role~,,Manual Posting~Points Possible,,~Ann,1,student~Tom,2,teacher~Ann,1,student~Bo,3,student",
                new Choices(List.of(), 1, Set.of(8)));

        assertThat(roster.skipped())
                .extracting(SkippedLine::line, SkippedLine::reason)
                .containsExactly(
                        tuple(1, "above_header"),
                        tuple(2, "header"),
                        tuple(3, "gradebook"),
                        tuple(4, "gradebook"),
                        tuple(6, "staff"),
                        tuple(7, "repeated"),
                        tuple(8, "asked"));
        assertThat(roster.names()).containsExactly(new RosterName("Ann", "1", "", 5));
        assertThat(roster.warnings()).singleElement().returns(6, warning -> warning.line());
    }

    @Test
    void withGuessingOffADoubtIsStillAWarning() {
        Roster roster = read("Ann Lee~Bo Roy~Total: 2", choices("n1")).requireCertain();

        assertThat(roster.names()).hasSize(3);
        assertThat(roster.warnings()).singleElement().returns(3, warning -> warning.line());
    }

    @Test
    void idsMustTellPupilsApart() {
        assertThat(doubts(read("Name,ID~Ann,1~Bo,1~Cy,~Cy,4~Di," + "7".repeat(101), choices("i2"))))
                .extracting(Doubt::line, Doubt::code)
                .containsExactly(tuple(3, "duplicate_id"), tuple(5, "duplicate_name"), tuple(6, "bad_id"));
    }

    @Test
    void whatCannotBeReadIsRefusedWithItsCause() {
        assertThatThrownBy(() -> read("Ann~\"Bo~Cy", Choices.NONE)).hasMessageContaining("never closed");
        assertThatThrownBy(() -> read("x;".repeat(1_001), Choices.NONE)).hasMessageContaining("at most 1000 columns");
        assertThatThrownBy(() -> read("x~".repeat(2_001), Choices.NONE)).hasMessageContaining("at most 2000 rows");
        assertThatThrownBy(() -> read("x".repeat(300_000), Choices.NONE)).hasMessageContaining("256 KiB");
        assertThatThrownBy(() -> read("Ann;Lee", choices("n3"))).hasMessageContaining("It has 2");
        Stream.of("", "~;;~", "Name~")
                .forEach(file -> assertThatThrownBy(read(file, Choices.NONE)::requireLikely)
                        .hasMessageContaining("no names"));
        assertThatCode(read("name;note~Ann;" + "a@".repeat(100_000) + " x", Choices.NONE)::requireCertain)
                .doesNotThrowAnyException();
    }

    @Test
    void onlyTheStartOfAHugeCellIsRead() {
        Roster roster = read("a" + "\u0301\u0316".repeat(120_000), Choices.NONE);

        assertThat(names(roster)).hasSizeLessThan(1_000);
        assertThat(doubts(roster)).extracting(Doubt::code).containsExactly("too_long");
    }

    @Test
    void noLineOfAnyJumbleIsLostWithoutAWord() {
        List<String> parts = List.of(
                "Ann", "name", "last", "student", "teacher", ",", ";", "\t", "\"", "\n", "\n", "\n", " ", "1.",
                "Class");
        Random random = new Random(1);
        int read = 0;
        for (int jumble = 0; jumble < 3_000; jumble++) {
            String text = random.ints(random.nextInt(24), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(Collectors.joining());
            Choices choices =
                    choices(List.of("-", "-", "n2,1", "s1", "n1 i2 s2").get(jumble % 5));
            try {
                Roster roster = RosterReader.read(text, choices);
                Stream<Integer> accountedFor = Stream.concat(
                        roster.names().stream().map(RosterName::line),
                        roster.skipped().stream().map(SkippedLine::line));
                assertThat(accountedFor.sorted())
                        .as(text)
                        .isEqualTo(Table.of(text, choices).rows().stream()
                                .map(Row::line)
                                .toList());
                read++;
            } catch (InvalidInput | InvalidParameter refused) {
                assertThat(refused.getMessage()).isNotBlank();
            }
        }
        assertThat(read).isBetween(1_000, 2_990);
    }

    private static Roster read(String file, Choices choices) {
        return RosterReader.read(file.replace("~", "\r\n").replace('→', '\t'), choices);
    }

    /** Such as `n2,1 i3 s1,2` for the name columns, the id column and the lines to skip. */
    private static Choices choices(String text) {
        List<Integer> id = numbers(text, "i");
        return new Choices(
                numbers(text, "n").stream().map(number -> number - 1).toList(),
                id.isEmpty() ? null : id.get(0) - 1,
                Set.copyOf(numbers(text, "s")));
    }

    private static List<Integer> numbers(String text, String letter) {
        return Arrays.stream(text.split(" "))
                .filter(part -> part.startsWith(letter))
                .flatMap(part -> Arrays.stream(part.substring(1).split(",")))
                .map(Integer::valueOf)
                .toList();
    }

    private static List<Doubt> doubts(Roster roster) {
        return roster.doubts(weight -> weight != Weight.WARNING);
    }

    private static String names(Roster roster) {
        return roster.names().stream().map(RosterName::text).collect(Collectors.joining(" + "));
    }
}
