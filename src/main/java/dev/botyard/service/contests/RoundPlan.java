package dev.botyard.service.contests;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Rules;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How many rounds a contest of duels has, and how they are paired. */
public record RoundPlan(Format format, int rounds) {
    /** Swiss pairing searches in a time that grows with the rounds, and hardly with the entrants. */
    public static final int MOST_SWISS_ROUNDS = 10;

    private static final int USUAL_SWISS_ROUNDS = 5;
    private static final int LARGEST_USUAL_ROUND_ROBIN = 6;

    /** The clock meets each deadline within this. */
    private static final Duration CLOCK_SLACK = Duration.ofSeconds(1);

    public enum Format {
        ROUND_ROBIN,
        SWISS,
        /** No rounds: the entrants' scripts play each other. Release 1.1.0 cannot read it, and so leaves the contest alone. */
        SCRIPTS
    }

    static RoundPlan of(@Nullable Format wanted, @Nullable Integer swissRounds, int entrants) {
        int everyPair = entrants < 2 ? 0 : roundRobinRounds(entrants);
        boolean swiss = wanted == null ? entrants > LARGEST_USUAL_ROUND_ROBIN : wanted == Format.SWISS;
        return swiss
                ? new RoundPlan(Format.SWISS, Math.min(everyPair, requireNonNullElse(swissRounds, USUAL_SWISS_ROUNDS)))
                : new RoundPlan(Format.ROUND_ROBIN, everyPair);
    }

    public static int roundRobinRounds(int entrants) {
        return entrants % 2 == 0 ? entrants - 1 : entrants;
    }

    /** If every turn runs to its deadline. The rules are timed. */
    public Duration longest(Rules rules) {
        return requireNonNull(rules.codingTime(false))
                .multipliedBy(rules.turnLimit() - 1L)
                .plus(requireNonNull(rules.codingTime(true)))
                .plus(CLOCK_SLACK.multipliedBy(rules.turnLimit()))
                .multipliedBy(rounds);
    }
}
