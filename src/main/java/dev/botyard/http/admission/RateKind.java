package dev.botyard.http.admission;

import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Rate;
import java.time.Duration;

/** The rates that are counted apart, so that using up one leaves the others whole. */
public enum RateKind {
    MOVES("moves by one player"),
    DRAFTS("drafts and program checks by one player"),
    READS("GET requests by one player"),
    CHANGES("requests of this kind by one player"),
    APP("requests by one app"),
    KEYLESS("requests with no key from one address"),
    REGISTRATIONS("registrations from one address"),
    WRONG_KEYS("requests with a wrong key from one address"),
    WRONG_CODES("sign-ins with a wrong code from one address"),
    REPLAY_CHECKS("replay checks with no key from one address"),
    NEW_PUPILS("new pupils of one teacher");

    final String counted;

    RateKind(String counted) {
        this.counted = counted;
    }

    /** Whose requests are counted together. */
    public String per() {
        return switch (this) {
            case KEYLESS, REGISTRATIONS, WRONG_KEYS, WRONG_CODES, REPLAY_CHECKS -> "address";
            case APP -> "app";
            default -> "player";
        };
    }

    public Rate in(LimitSettings settings) {
        return switch (this) {
            case MOVES -> settings.moves();
            case DRAFTS -> settings.drafts();
            case READS -> settings.reads();
            case CHANGES -> settings.changes();
            case APP -> settings.app();
            case KEYLESS -> settings.keyless();
            case REGISTRATIONS -> settings.registrations();
            case WRONG_KEYS -> settings.wrongKeys();
            case WRONG_CODES -> settings.wrongCodes();
            case REPLAY_CHECKS -> settings.replayChecks();
            // Twice the quota, so that a teacher can delete every class and start again.
            case NEW_PUPILS -> new Rate((int) Math.min(2L * settings.pupils(), Integer.MAX_VALUE), Duration.ofDays(1));
        };
    }
}
