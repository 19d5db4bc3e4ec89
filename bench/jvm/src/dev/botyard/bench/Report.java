package dev.botyard.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.NumberFormat;
import java.util.Locale;

/** Prints figures to three digits, each with how it stands to its target. */
final class Report {
    private static final MathContext DIGITS = new MathContext(3);

    private Report() {}

    static void figure(String name, double value) {
        print(name, value, "");
    }

    static void atLeast(String name, double value, double target) {
        print(name, value, verdict(value >= target) + "at least " + shown(target));
    }

    static void atMost(String name, double value, double target) {
        print(name, value, verdict(value <= target) + "at most " + shown(target));
    }

    private static String verdict(boolean met) {
        return met ? "  meets " : "  MISSES ";
    }

    private static void print(String name, double value, String verdict) {
        System.out.printf("  %-62s%10s%s%n", name, shown(value), verdict);
    }

    private static String shown(double value) {
        return NumberFormat.getInstance(Locale.ENGLISH).format(new BigDecimal(value, DIGITS));
    }
}
