package dev.botyard.http.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class ProgramCheckTest extends ApiTest {
    @Test
    void aLoopCostsItsBlocksWhateverItsCount() {
        check("{type: 'mining', program: {source: 'forward; loop 9 { mine; forward }'}}")
                .is("", "{valid: true, cost: 3, errors: [], warnings: []}");
    }

    @Test
    void theGivenRulesSetTheBudget() {
        check("{type: 'mining', program: {source: 'mine mine'}, mining: {rules: {blockBudget: 1}}}")
                .has("{valid: false, cost: 2, errors: [{code: 'over_budget', pointer: '/program/source'}]}");
    }

    @Test
    void aBlocksErrorRepeatsItsId() {
        check("{type: 'mining', program: {blocks: [{op: 'loop', body: [{op: 'loop', id: 'inner'}]}]}}")
                .has("{valid: false, errors: [{blockId: 'inner'}]}");
    }

    @Test
    void aScriptGetsSeveralErrorsAtOnceEachWithItsPlace() {
        check("{type: 'escape', program: {source: 'print(1)\n  move = go()'}}")
                .has(
                        "{valid: false, errors: [{pointer: '/program/source', line: 1, column: 1}, {line: 2, column: 10}]}");
    }

    @Test
    void aConstantThatIsNoMoveIsWarnedOf() {
        check("{type: 'escape', program: {source: 'move = 5'}}").has("{valid: true, warnings: [{code: 'not_a_move'}]}");
        check("{type: 'escape', program: {source: 'move = north'}}").has("{valid: true, warnings: []}");
    }

    @Test
    void aWarningLeavesAScriptValid() {
        Answer verdict = check("{type: 'escape', program: {source: 'move = North'}}")
                .has("{valid: true, errors: []}")
                .lacks("/cost");
        assertThat(verdict.text("/warnings/0/detail")).contains("`north`");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            mining | {}
            mining | {move: 'east'}
            mining | {source: 'mine', blocks: [{op: 'mine'}]}
            mining | {blocks: [{op: 'fly'}]}
            mining | {blocks: [{}]}
            mining | {blocks: [null]}
            mining | {blocks: [{op: 'mine', times: 2}]}
            mining | {blocks: [{op: 'mine', body: [{op: 'mine'}]}]}
            mining | {blocks: [{op: 'loop', times: 0}]}
            mining | {source: 'loop { loop { mine } }'}
            mining | {source: 'loop 2 { mine'}
            escape | {blocks: [{op: 'mine'}]}
            escape | {blocks: []}
            escape | {move: 'up'}
            escape | {move: 'east', source: 'move = east'}
            escape | {source: 'if x = 1 { }'}
            """)
    void whatACheckCallsInvalidIsRefusedWhereverAProgramIsTaken(String type, String program) {
        boolean mining = type.equals("mining");
        TestGame game = mining ? duel() : escape();

        check("{type: '" + type + "', program: " + program + "}").has("{valid: false}");
        host.put(game.draftPath(1, 0), program).refused(422, "invalid_program");
        host.put(game.programPath(1, 0), program).refused(422, "invalid_program");
        assertThat(host.post(
                                "/v1/games",
                                "{type: '%s', seats: [{player: 'me', program: %s}%s]}",
                                type,
                                program,
                                mining ? ", {}" : "")
                        .refused(422, "invalid_program")
                        .text("/errors/0/pointer"))
                .startsWith("/seats/0/program");
        assertThat(host.post(
                                "/v1/simulations",
                                "{type: '%s', programs: [%s%s]}",
                                type,
                                program,
                                mining ? ", {blocks: []}" : "")
                        .refused(422, "invalid_program")
                        .text("/errors/0/pointer"))
                .startsWith("/programs/0");
    }

    private Answer check(String request) {
        return host.post("/v1/programs/check", request).ok();
    }
}
