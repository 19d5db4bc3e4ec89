package dev.botyard.testing.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

/** Skips a test that needs more than a JDK and Maven, except in CI, where nothing may be skipped. */
public final class Needs {
    private Needs() {}

    public static void met(boolean met, String need) {
        if ("true".equals(System.getenv("CI"))) {
            assertThat(met).as("CI must provide " + need).isTrue();
        } else if (!met) {
            System.out.println("Skipping a test that needs " + need);
        }
        assumeTrue(met, "Needs " + need);
    }
}
