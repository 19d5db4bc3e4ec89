package dev.botyard.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.botyard.platform.Refusal;
import dev.botyard.service.players.Operator;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.net.URLDecoder;

/** Keeps a request that makes accounts for others from being a way round what limits registration. */
@Singleton
public class RegistrationGuard {
    private static final String HEADER = "Registration-Code";

    private final Call call;
    private final Operator operator;

    RegistrationGuard(Call call, Operator operator) {
        this.call = call;
        this.operator = operator;
    }

    /** For accounts with keys of their own, which count against the rate of registrations. */
    public void register(int accounts) {
        requireCode();
        call.admitted().registers(accounts);
    }

    /** For pupils, who count against their teacher's quota and rate instead. */
    public void registerPupils(Player teacher, int accounts) {
        requireCode();
        call.admitted().addsPupils(teacher.rowId(), accounts);
    }

    private void requireCode() {
        String code = call.header(HEADER);
        if (operator.requiresRegistrationCode() && code == null) {
            throw Refusal.forbidden(
                    "registration_code_required",
                    "This makes accounts, so send the operator's registration code in the header `" + HEADER + "`.");
        }
        try {
            operator.checkRegistrationCode(code == null ? null : percentDecoded(code));
        } catch (Refusal wrongCode) {
            // A guess costs what it does when registering.
            call.admitted().registers(1);
            throw wrongCode;
        }
    }

    private static String percentDecoded(String header) {
        try {
            return URLDecoder.decode(header.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return header;
        }
    }
}
