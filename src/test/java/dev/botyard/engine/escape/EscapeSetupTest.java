package dev.botyard.engine.escape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.botyard.engine.Cell;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.littlepython.Variables;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EscapeSetupTest {
    private static final Cell CORNER = new Cell(0, 0);

    @Test
    void aGameStartsInTheMiddleOfLevelOne() {
        EscapeSetup setup = EscapeSetup.of(EscapeRules.DEFAULT);
        EscapePosition start = setup.start(Scene.SEED);

        assertThat(setup.givesPosition()).isFalse();
        assertThat(start.player()).isEqualTo(new Cell(30, 15));
        assertThat(start.robots()).hasSize(4);
        assertThat(start.variables()).isEqualTo(Variables.NONE);
    }

    @Test
    void robotsFillHalfTheFloorAtMost() {
        EscapeRules crowded = EscapeRules.of(Map.of("width", 5, "height", 7, "robotsPerLevel", 100));

        assertThat(EscapeSetup.of(crowded).start(Scene.SEED).robots())
                .hasSize(17)
                .doesNotHaveDuplicates();
    }

    @Test
    void rulesAreCheckedAndReadBackFromTheirValues() {
        EscapeRules rules = EscapeRules.of(Map.of("wrap", false, "crashScoring", "PER_COLLISION"));

        assertThat(EscapeRules.of(rules.values())).isEqualTo(rules).isNotEqualTo(EscapeRules.DEFAULT);
        assertThat(faults(() -> EscapeRules.of(Map.of("width", 201, "warp", true))))
                .containsExactly("/warp unknown_member", "/width out_of_range");
    }

    @Test
    void partOfAPositionNeedsThePlayerAndTheStairs() {
        assertThat(faults(floor(2, null, null, null, List.of())))
                .containsExactly("/player required", "/stairs required");
    }

    @Test
    void everyFaultOfAPositionIsReportedAtOnce() {
        List<Cell> robots = Arrays.asList(new Cell(5, 5), new Cell(60, 0), new Cell(5, 5), null);

        assertThat(faults(floor(10_001, -1, CORNER, CORNER, robots)))
                .containsExactly(
                        "/level out_of_range",
                        "/score out_of_range",
                        "/stairs cell_taken",
                        "/robots/1 off_floor",
                        "/robots/2 cell_taken",
                        "/robots/3 required");
    }

    @Test
    void variablesMayBeGivenWithoutAFloor() {
        EscapeSetup setup = variables(Map.of("move", 97L), Map.of("seen", " [1,[-2 ,3],[]]\n"));

        assertThat(setup.givesPosition()).isTrue();
        assertThat(setup.start(Scene.SEED).variables())
                .isEqualTo(Variables.restore(Map.of("move", 97L), Map.of("seen", "[1, [-2, 3], []]")));
    }

    @Test
    void aVariableNeedsANameThatAScriptCouldKeep() {
        Map<String, Long> numbers = Map.of("a/b", 1L, "if", 1L, "rand", 1L, "level", 1L, "twice", 1L);

        assertThat(faults(variables(numbers, Map.of("twice", "[]", "north", "[]"))))
                .containsExactlyInAnyOrder(
                        "/variables/a~1b bad_name",
                        "/variables/if bad_name",
                        "/variables/rand built_in_name",
                        "/variables/level built_in_name",
                        "/arrays/twice duplicate_variable",
                        "/arrays/north built_in_name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1", "[", "[1,]", "[,1]", "[1 2]", "[1.5]", "[-]", "[] []", "[9223372036854775808]"})
    void anArrayMustBeJsonOfWholeNumbers(String text) {
        assertThat(faults(variables(Map.of(), Map.of("seen", text)))).containsExactly("/arrays/seen bad_array");
    }

    @Test
    void givenVariablesKeepToTheLanguagesLimits() {
        String half = "[" + "0,".repeat(32_768) + "0]";

        assertThat(faults(variables(Map.of(), Map.of("a", "[".repeat(100_000)))))
                .containsExactly("/arrays/a arrays_too_deep");
        assertThat(faults(variables(Map.of(), new TreeMap<>(Map.of("a", half, "b", half)))))
                .containsExactly("/arrays/b too_many_cells");
        assertThat(faults(variables(Map.of("a".repeat(131_069), 1L), Map.of())))
                .singleElement()
                .asString()
                .endsWith("too_many_variables");
    }

    private static EscapeSetup floor(Integer level, Integer score, Cell player, Cell stairs, List<Cell> robots) {
        return new EscapeSetup(
                EscapeRules.DEFAULT, 1, level, score, player, stairs, robots, List.of(), Map.of(), Map.of());
    }

    private static EscapeSetup variables(Map<String, Long> numbers, Map<String, String> arrays) {
        return new EscapeSetup(EscapeRules.DEFAULT, 1, null, null, null, null, List.of(), List.of(), numbers, arrays);
    }

    private static List<String> faults(EscapeSetup setup) {
        return faults(() -> setup.start(Scene.SEED));
    }

    private static List<String> faults(Runnable reader) {
        return catchThrowableOfType(InvalidInput.class, reader::run).messages().stream()
                .map(message -> message.pointer() + " " + message.code())
                .toList();
    }
}
