package dev.botyard.service.classes;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Tokens;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/** Exchanges a pupil's code for a token. */
@Singleton
public class SignIns {
    /** A school day, so that a forgotten sign-in on a shared computer is over by the next morning. */
    private static final Duration TOKEN_LIFE = Duration.ofHours(12);

    private static final int MOST_TOKENS = 20;

    public record SignIn(Tokens.Issued token, Player player, UUID classId, String className) {}

    private final PupilRepository pupils;
    private final Tokens tokens;
    private final Transactions transactions;
    private final Counter signIns;

    SignIns(PupilRepository pupils, Tokens tokens, Transactions transactions, MeterRegistry meters) {
        this.pupils = pupils;
        this.tokens = tokens;
        this.transactions = transactions;
        this.signIns = meters.counter("botyard.sign.ins");
    }

    /** Empty if nobody has this code. */
    public Optional<SignIn> withCode(String code) {
        Optional<SignIn> signIn =
                transactions.call(() -> pupils.noteSignIn(code).map(this::admit));
        signIn.ifPresent(done -> signIns.increment());
        return signIn;
    }

    public void end(String token) {
        transactions.run(() -> tokens.revoke(token));
    }

    private SignIn admit(PupilRepository.CodeHolder holder) {
        if (holder.blocked()) {
            throw Refusal.forbidden(
                    "player_blocked", "This server's operator has blocked your account, or your teacher's.");
        }
        tokens.keepNewest(holder.player(), MOST_TOKENS - 1);
        return new SignIn(
                tokens.issue(holder.player(), TOKEN_LIFE), holder.player(), holder.classId(), holder.className());
    }
}
