package dev.botyard.service.players;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.startup.StartupFailure;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The operator's two secrets. White space around them is ignored, since files and pasted text bring some along. */
@Startup(StartupFailure.BEFORE_BACKGROUND_WORK)
@Singleton
public class Operator {
    /** A right key is never slowed down, so only its length stands against guessing. */
    private static final String KEY_FORM = "[!-~]{20,}";

    private final Optional<String> key;
    private final Optional<String> registrationCode;

    Operator(OperatorSettings settings) {
        key = settings.key().map(String::strip);
        registrationCode = settings.registrationCode().map(String::strip);
        if (key.isPresent() && !key.get().matches(KEY_FORM)) {
            throw new StartupFailure(
                    "BOTYARD_OPERATOR_KEY must be at least 20 ASCII characters, with no space.",
                    "Make one with `openssl rand -hex 32`, or unset it.");
        }
    }

    public boolean hasKey(String given) {
        return key.isPresent() && isSame(key.get(), given);
    }

    public void require(String givenKey) {
        if (!hasKey(givenKey)) {
            throw Refusal.forbidden("not_the_operator", whatItsRoutesNeed());
        }
    }

    public boolean isOff() {
        return key.isEmpty();
    }

    public String whatItsRoutesNeed() {
        return isOff()
                ? "The operator's routes are off, because BOTYARD_OPERATOR_KEY is not set."
                : "This route needs the operator's key.";
    }

    public boolean requiresRegistrationCode() {
        return registrationCode.isPresent();
    }

    public void checkRegistrationCode(@Nullable String given) {
        if (registrationCode.isEmpty()) {
            return;
        }
        if (given == null || given.isBlank()) {
            throw Refusal.forbidden(
                    "registration_code_required", "Send the `registrationCode` that this server's operator gives out.");
        }
        if (!isSame(registrationCode.get(), given.strip())) {
            throw Refusal.forbidden("wrong_registration_code", "This is not the server's registration code.");
        }
    }

    /** Takes the same time however much of a guess is right. */
    private static boolean isSame(String secret, String given) {
        return MessageDigest.isEqual(Secrets.sha256(secret), Secrets.sha256(given));
    }
}
