package dev.botyard.service.classes;

import dev.botyard.platform.Secrets;
import dev.botyard.service.contests.JoinCodes;
import java.security.SecureRandom;
import java.util.regex.Pattern;

/**
 * The codes that pupils sign in with: 13 random signs, which are 60 bits, and a check sign. The check shows any one
 * wrong sign and any two neighbours swapped, so a typing error is told from a guess without looking anything up.
 */
public final class PupilCodes {
    /** With no 0, 1, I, L, O or Q, and only the first of 2 and Z, 5 and S, 6 and G, 8 and B, and U and V. */
    private static final String SIGNS = "23456789ACDEFHJKMNPRTUWXY";

    private static final int RANDOM_SIGNS = 13;
    private static final Pattern FORM = Pattern.compile("[" + SIGNS + "]{" + (RANDOM_SIGNS + 1) + "}");
    private static final Pattern GROUP = Pattern.compile(".{5}");
    private static final SecureRandom RANDOM = new SecureRandom();

    private PupilCodes() {}

    /** As it is printed, in groups. */
    static String draw() {
        StringBuilder code = new StringBuilder();
        RANDOM.ints(RANDOM_SIGNS, 0, SIGNS.length()).forEach(sign -> code.append(SIGNS.charAt(sign)));
        return GROUP.matcher(code.append(checkSign(code))).replaceAll("$0-");
    }

    /** Whether somebody could have this code. */
    public static boolean isWellFormed(String typed) {
        String code = JoinCodes.read(typed);
        return FORM.matcher(code).matches() && code.charAt(RANDOM_SIGNS) == checkSign(code);
    }

    static byte[] hash(String typed) {
        return Secrets.sha256(JoinCodes.read(typed));
    }

    /** It makes the signs add up to a multiple of 25, with every other one counted twice. */
    private static char checkSign(CharSequence code) {
        int sum = 0;
        for (int place = 0; place < RANDOM_SIGNS; place++) {
            sum += SIGNS.indexOf(code.charAt(place)) * (place % 2 == 0 ? 2 : 1);
        }
        return SIGNS.charAt(Math.floorMod(-sum, SIGNS.length()));
    }
}
