package dev.botyard.platform;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class LedgerTest {
    private final Ledger ledger = new Ledger(100, 50);

    @Test
    void aCallerStopsAtTheirShareAndEveryoneAtTheTotal() {
        ledger.claimFor("a").growTo(40);
        assertThatThrownBy(() -> ledger.claimFor("a").growTo(11)).isInstanceOf(Refusal.class);

        ledger.claimFor("b").growTo(50);
        assertThatThrownBy(() -> ledger.claimFor("c").growTo(11)).isInstanceOf(Refusal.class);
        assertThatCode(() -> ledger.claimFor("c").growTo(10)).doesNotThrowAnyException();
    }

    @Test
    void aRequestThatComesAloneAlwaysFitsAndGivesBackOnce() {
        Ledger.Claim claim = ledger.claimFor("a");
        claim.growTo(30);
        claim.growTo(1000);
        claim.release();
        claim.release();

        ledger.claimFor("a").growTo(50);
        assertThatThrownBy(() -> ledger.claimFor("a").growTo(1)).isInstanceOf(Refusal.class);
    }
}
