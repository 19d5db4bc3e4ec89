package dev.botyard.engine.mining;

import static dev.botyard.engine.mining.Refusals.faultsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.engine.Rule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MiningRulesTest {
    private static final MiningRules BUDGET_OF_TWO = MiningRules.of(Map.of("blockBudget", 2));

    @Test
    void theDefaultsAreThePublishedOnes() {
        assertThat(MiningRules.DEFAULT.values())
                .hasToString("{turnLimit=10, pointLimit=100, turnSeconds=60, playbackSeconds=0, "
                        + "blockBudget=6, startEnergy=100, rechargeEnergy=20, moveCost=5, rotateCost=3, mineCost=10, "
                        + "placeCost=7, batteryEnergy=50, effectMovements=10, powerDowns=false}");
    }

    @Test
    void everyRuleOfTheBookComesBackAsItWasGiven() {
        Map<String, Object> given = new LinkedHashMap<>();
        for (Rule<?> rule : Mining.GAME.ruleBook()) {
            given.put(rule.name(), rule instanceof Rule.Flag ? true : 30 + given.size());
        }

        assertThat(MiningRules.of(given).values()).containsExactlyEntriesOf(given);
    }

    @Test
    void everyBadRuleIsReported() {
        assertThat(faultsOf(() -> MiningRules.of(Map.of("turnLimt", 3, "blockBudget", 101, "powerDowns", 1))))
                .containsExactly("/turnLimt unknown_member", "/blockBudget out_of_range", "/powerDowns wrong_type");
    }

    @Test
    void playbackLengthensEveryPhaseButTheFirst() {
        MiningRules rules = MiningRules.of(Map.of("playbackSeconds", 5));

        assertThat(rules.codingTime(true)).hasSeconds(60);
        assertThat(rules.codingTime(false)).hasSeconds(65);
    }

    @Test
    void anUntimedGameStaysUntimedWithPlayback() {
        assertThat(MiningRules.of(Map.of("turnSeconds", 0, "playbackSeconds", 5))
                        .codingTime(false))
                .isNull();
    }

    @Test
    void aProgramMayUseTheWholeBudget() {
        assertThat(BUDGET_OF_TWO.reviewSubmission(MiningProgram.fromText("loop 10 { mine forward }")))
                .isEqualTo(new Review(2, List.of(), List.of()));
    }

    @Test
    void overTheBudgetIsAnErrorInASubmissionAndAWarningInADraft() {
        Program program = MiningProgram.fromText("left\n  loop { mine mine }\nright");
        Review submission = BUDGET_OF_TWO.reviewSubmission(program);
        Review draft = BUDGET_OF_TWO.reviewDraft(program);

        assertThat(submission.errors()).map(Refusals::brief).containsExactly("2:3 over_budget");
        assertThat(draft.warnings()).map(Refusals::brief).containsExactly("2:3 over_budget");
        assertThat(draft.valid()).isTrue();
        assertThat(List.of(submission.cost(), draft.cost())).containsOnly(4);
    }

    @Test
    void inBlockFormTheFirstBlockOverTheBudgetIsNamedByPointerAndId() {
        Program program = MiningProgram.fromBlocks(Stream.of("a", "b", "c", "d")
                .map(id -> new RawBlock("mine", null, null, id))
                .toList());

        assertThat(BUDGET_OF_TWO.reviewSubmission(program).errors())
                .map(error -> error.pointer() + " " + error.blockId())
                .containsExactly("/blocks/2 c");
    }
}
