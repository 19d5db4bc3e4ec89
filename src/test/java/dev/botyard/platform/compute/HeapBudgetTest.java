package dev.botyard.platform.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.botyard.platform.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeapBudgetTest {
    private final HeapBudget budget = new HeapBudget(100, 50);
    private final List<String> cutOff = new ArrayList<>();

    @Test
    void anAnswerCountsAgainstItsCallerUntilItIsSent() {
        HeapBudget.Claim answer = unsent("a", 30, 0);
        assertThatThrownBy(() -> budget.claimFor("a").growTo(21)).isInstanceOf(Refusal.class);

        answer.release();

        budget.claimFor("a").growTo(50);
        assertThat(cutOff).isEmpty();
    }

    @Test
    void aStalledAnswerGivesWayOnlyWhenItsRoomIsNeeded() {
        unsent("a", 20, 5);
        unsent("a", 20, 9);
        unsent("b", 40, 20);
        budget.claimFor("a").growTo(10);
        assertThat(cutOff).isEmpty();

        budget.claimFor("a").growTo(10);
        assertThat(cutOff).containsExactly("a after 9");

        budget.claimFor("c").growTo(50);
        assertThat(cutOff).containsExactly("a after 9", "b after 20");
    }

    @Test
    void aFinishedAnswerIsNeverRefusedButDisplacesTheLongestStalled() {
        unsent("b", 40, 20);
        unsent("a", 25, 1);
        unsent("a", 25, 0);
        unsent("a", 25, 0);
        assertThat(cutOff).containsExactly("a after 1");

        unsent("c", 25, 0);
        assertThat(cutOff).containsExactly("a after 1", "b after 20");
    }

    private HeapBudget.Claim unsent(String caller, long bytes, int stalledSeconds) {
        HeapBudget.Claim claim = budget.claimFor(caller);
        claim.keepUntilSent(bytes, new HeapBudget.Reader() {
            @Override
            public long stalledNanos() {
                return Duration.ofSeconds(stalledSeconds).toNanos();
            }

            @Override
            public void cutOff() {
                cutOff.add(caller + " after " + stalledSeconds);
            }
        });
        return claim;
    }

    @Test
    void aCallerStopsAtTheirShareAndEveryoneAtTheTotal() {
        budget.claimFor("a").growTo(40);
        assertThatThrownBy(() -> budget.claimFor("a").growTo(11)).isInstanceOf(Refusal.class);

        budget.claimFor("b").growTo(50);
        assertThatThrownBy(() -> budget.claimFor("c").growTo(11)).isInstanceOf(Refusal.class);
        assertThatCode(() -> budget.claimFor("c").growTo(10)).doesNotThrowAnyException();
    }

    @Test
    void aRequestThatComesAloneAlwaysFitsAndGivesBackOnce() {
        HeapBudget.Claim claim = budget.claimFor("a");
        claim.growTo(30);
        claim.growTo(1000);
        claim.release();
        claim.release();

        budget.claimFor("a").growTo(50);
        assertThatThrownBy(() -> budget.claimFor("a").growTo(1)).isInstanceOf(Refusal.class);
    }
}
