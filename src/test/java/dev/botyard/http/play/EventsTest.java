package dev.botyard.http.play;

import static dev.botyard.testing.User.ANYONE;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class EventsTest extends ApiTest {
    @Test
    void aDuelsEventsSayEnoughToAnimateIt() {
        TestGame game = host.create("""
                {type: 'mining', seats: [{player: 'me'}, {bot: 'idle'}],
                 mining: {rules: {effectMovements: 1}, firstSeat: 0, board: ['.?g.'], chests: [{x: 1, y: 0, contents: 'mining_boost'}],
                          robots: [{x: 0, y: 0, facing: 'east'}, {x: 3, y: 0, facing: 'west'}]}}""");
        host.put(game.programPath(1, 0), """
                {blocks: [{op: 'forward'}, {op: 'loop', times: 2, body: [{op: 'mine', id: 'b7'}]}, {op: 'place'}, {op: 'left'}]}""").ok();

        game.turn(ANYONE, 1).has("""
                {events: [
                  {kind: 'moved', tick: 0, seat: 0, blockPath: '/blocks/0', from: {x: 0, y: 0}, to: {x: 1, y: 0}, energy: 95, score: 0},
                  {kind: 'chest_opened', tick: 0, at: {x: 1, y: 0}, contents: 'mining_boost', energy: 95},
                  {kind: 'mined', tick: 1, blockPath: '/blocks/1/body/0', blockId: 'b7', iteration: 0, at: {x: 2, y: 0},
                   points: 20, energy: 95, score: 20},
                  {kind: 'failed', tick: 2, blockId: 'b7', iteration: 1, op: 'mine', reason: 'nothing_to_mine'},
                  {kind: 'placed', tick: 3, at: {x: 2, y: 0}},
                  {kind: 'turned', tick: 4, facing: 'north', energy: 92},
                  {kind: 'effect_ended', tick: 4, effect: 'mining_boost', energy: 92, score: 20},
                  {kind: 'recharged', seat: 0, amount: 20, energy: 112, score: 20},
                  {kind: 'recharged', seat: 1, amount: 20, energy: 120, score: 0}]}""");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            no_energy,       ..., 2, 0,   forward
            out_of_bounds,   .~., 2, 100, forward
            rock,            .c., 2, 100, forward
            robot,           ..., 1, 100, forward
            chest,           .?., 2, 100, place
            nothing_to_mine, .?., 2, 100, mine
            """)
    void aFailedActionNamesItsReason(String reason, String row, int otherRobot, int energy, String op) {
        TestGame game = host.create("""
                {type: 'mining', seats: [{player: 'me'}, {bot: 'idle'}], mining: {rules: {turnLimit: 1}, board: ['%s'],
                 robots: [{x: 0, y: 0, facing: 'east', energy: %d}, {x: %d, y: 0, facing: 'west'}]}}""", row, energy, otherRobot);
        game.submit(host, 1, 0, op).ok();
        game.turn(ANYONE, 1)
                .has("{events: [{kind: 'failed', op: '%s', reason: '%s', energy: %d}]}", op, reason, energy);
    }

    @Test
    void robotsMoveAfterThePlayerAndThenCrash() {
        afterMove("stay", "robots: [{x: 4, y: 2}, {x: 6, y: 2}], heaps: [{x: 5, y: 3}]")
                .has("""
                {seats: [{move: 'stay', score: 21}],
                 events: [{kind: 'stayed', seat: 0, at: {x: 5, y: 5}},
                          {kind: 'robot_moved', from: {x: 4, y: 2}, to: {x: 5, y: 3}},
                          {kind: 'robot_moved', from: {x: 6, y: 2}, to: {x: 5, y: 3}},
                          {kind: 'crashed', at: {x: 5, y: 3}, robots: 2, points: 20}]}""");
    }

    @Test
    void theStairsLeadToTheNextLevel() {
        afterMove("south", "level: 3").has("""
                {events: [{kind: 'moved', from: {x: 5, y: 5}, to: {x: 5, y: 6}}, {kind: 'descended', level: 4, points: 30}]}""");
    }

    @Test
    void aTeleportSaysWhereItLanded() {
        Answer turn = afterMove("teleport", "level: 1");
        turn.has("{events: [{kind: 'teleported', from: {x: 5, y: 5}, to: %s}]}", turn.at("/escape/player"));
    }

    @Test
    void aDeathNamesItsCause() {
        afterMove("east", "heaps: [{x: 6, y: 5}]")
                .has("{events: [{kind: 'moved'}, {kind: 'died', at: {x: 6, y: 5}, reason: 'hit_heap'}]}");
        afterMove("stay", "robots: [{x: 6, y: 5}]")
                .has("{events: [{kind: 'stayed'}, {kind: 'robot_moved'}, {kind: 'died', reason: 'caught'}]}");
    }

    private Answer afterMove(String move, String position) {
        TestGame game = host.create(
                "{type: 'escape', seed: 's', escape: {player: {x: 5, y: 5}, stairs: {x: 5, y: 6}, %s}}", position);
        game.move(host, 1, move).ok();
        return game.turn(ANYONE, 1);
    }
}
