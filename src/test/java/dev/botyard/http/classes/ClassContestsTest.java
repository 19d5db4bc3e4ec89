package dev.botyard.http.classes;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestClass;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.math.RoundingMode;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The contests of a class, and its table. */
@QuarkusTest
class ClassContestsTest extends ApiTest {
    private static final String ESCAPE = "type: 'escape', games: 100";

    private TestClass group;
    private User ada;
    private User bob;

    @BeforeEach
    void createClass() {
        group = TestClass.create(host);
        ada = group.add("Ada");
        bob = group.add("=Bob");
    }

    @Test
    void entrantsFollowThePupils() {
        TestContest contest = group.contest(ESCAPE);
        ada.get("/v1/contests").has("{items: [{role: 'entrant', classId: '%s', entrants: 2}]}", group.id());
        ANYONE.get(contest.path()).lacks("/classId");

        User cy = group.add("Cy");
        host.post(group.path() + "/pupils", "{name: 'Cy', externalId: '2'}").expect(201);
        host.patch(group.pathOf(ada), "{name: 'Ada L'}").ok();
        host.delete(group.pathOf(bob)).expect(204);
        Answer entrants = host.get(contest.path() + "/entrants")
                .has("{items: [{name: 'Ada L', origin: 'class'}, {name: 'Cy'}, {name: 'Cy (2)'}]}");

        String entrant = contest.path() + "/entrants/" + entrants.text("/items/1/id");
        host.post(entrant + "/key", "{move: true}").refused(403, "not_from_roster");
        host.delete(entrant).expect(204);
        group.importNames("Cy L", "Ada").ok();
        cy.get(contest.path()).lacks("/entrant");
    }

    @Test
    void aReadmittedPupilHasTheirPresentName() {
        TestContest contest = group.contest(ESCAPE);
        String entrant = host.get(contest.path() + "/entrants").text("/items/0/id");
        host.delete(contest.path() + "/entrants/" + entrant).expect(204);
        host.patch(group.pathOf(ada), "{name: 'Ada L'}").ok();

        host.delete(contest.path() + "/removals/" + entrant).expect(204);

        ada.get(contest.path()).has("{entrant: {name: 'Ada L'}}");
    }

    @Test
    void aPupilWhoComesAsAContestIsMadeIsInIt() {
        atOnce(
                8,
                number -> number % 2 == 0
                        ? group.importNames("Pupil " + number).ok()
                        : host.get(group.contest(ESCAPE).path()));

        assertThat(host.get("/v1/contests").each("/items", "entrants")).containsExactly("6", "6", "6", "6");
    }

    @Test
    void aLateComerJoinsTheNextSwissRoundButNoRoundRobin() {
        group.add("Cy");
        TestContest swiss = group.contest("type: 'mining', format: 'swiss'");
        TestContest roundRobin = group.contest("type: 'mining', format: 'round_robin'");
        swiss.order("start").ok();
        roundRobin.order("start").ok();
        String duel = await().until(
                        () -> host.get(swiss.path() + "/rounds"),
                        rounds -> !rounds.at("/items").isEmpty())
                .text("/items/0/duels/0/gameId");

        User late = group.add("Late");
        // At least one of the two is in the round's only duel.
        Stream.of(ada, bob).forEach(pupil -> pupil.post("/v1/games/" + duel + "/resign"));

        late.get(swiss.path() + "/duel?wait=30").has("{status: 'playing', round: 2}");
        late.get(roundRobin.path()).has("{entrants: 3}").lacks("/entrant");
        group.importNames("Later").shows("{warnings: [{code: 'not_entered'}]}");
        host.delete(group.path()).expect(204);
    }

    @Test
    void theTableHasEveryPupilInEveryContest() {
        TestContest first = group.contest(ESCAPE);
        first.scored(ada, "move = x_dir  if x_dir is 0 { move = y_dir }");
        first.order("close").ok();
        first.finished();
        group.add("Late");
        TestContest second = group.contest("type: 'mining'");
        host.patch(second.path(), "{name: 'Duels'}").ok();
        JsonNode score = first.standings().at("/items/0/score");

        host.get(group.path() + "/results")
                .has(
                        "{contests: [{id: '%s', status: 'finished', basis: 'final'}, {name: 'Duels', status: 'open'}]}",
                        first.id())
                .is("/items/0/results/0", "{contestId: '%s', entrant: true, rank: 1, score: %s}", first.id(), score)
                .is("/items/1/results/0", "{contestId: '%s', entrant: true}", first.id())
                .is(
                        "/items/2/results",
                        "[{contestId: '%s', entrant: false}, {contestId: '%s', entrant: true}]",
                        first.id(),
                        second.id());
        Answer file = host.get(group.path() + "/results.csv").ok();
        assertThat(file.header("Content-Disposition")).contains("9b-results.csv");
        assertThat(file.body().lines())
                .containsExactly(
                        "\uFEFFname,id,Class 9b score,Class 9b rank,Duels score so far,Duels rank so far",
                        "Ada,,"
                                + score.decimalValue()
                                        .setScale(4, RoundingMode.HALF_EVEN)
                                        .stripTrailingZeros()
                                        .toPlainString()
                                + ",1,,",
                        "'=Bob,,,,,",
                        "Late,,,,,");
    }
}
