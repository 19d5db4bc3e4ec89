package dev.botyard.faults;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the taps that cut connections at the moments when a move is most easily lost or doubled. */
final class Cutter {
    private static final double COMMITS_CUT = 0.02;
    private static final double ANSWERS_CUT = 0.03;

    /** The server's report of a statement that changed a row. */
    private static final Pattern WROTE = Pattern.compile("(INSERT 0|UPDATE) [1-9]");

    /** The driver sends COMMIT's text once, and after that only the name under which it was prepared. */
    private static final Pattern COMMIT = Pattern.compile("(?s)[PQ].{4}(?:(\\w*)\0)?COMMIT\0");

    private static final Pattern BIND = Pattern.compile("(?s)B.{4}\0(\\w+)\0");

    private final Random chance;
    private final Tally tally;
    private volatile boolean cutting;

    Cutter(long seed, Tally tally) {
        this.chance = new Random(seed);
        this.tally = tally;
    }

    /** Not before the tables are made, since an instance that is cut off in a migration rightly does not start. */
    void begin() {
        cutting = true;
    }

    void end() {
        cutting = false;
    }

    /** Cuts some transactions that wrote: before their COMMIT reaches the server, or between it and its answer. */
    Proxy.Tap aroundCommits() {
        return new Proxy.Tap() {
            private volatile boolean wrote;
            private volatile boolean committing;
            private final Set<String> commitNames = new HashSet<>();

            @Override
            public boolean toServer(String bytes) {
                int commit = commitIn(bytes);
                if (commit < 0) {
                    return true;
                }
                // A game's last writes take the COMMIT along.
                committing = wrote || commit > 0;
                wrote = false;
                return !(committing && cuts(COMMITS_CUT, Fault.CUT_BEFORE_COMMIT));
            }

            @Override
            public boolean toClient(String bytes) {
                if (committing && bytes.contains("COMMIT\0")) {
                    committing = false;
                    return !cuts(COMMITS_CUT, Fault.CUT_AFTER_COMMIT);
                }
                wrote = !bytes.contains("ROLLBACK\0")
                        && (wrote || WROTE.matcher(bytes).find());
                return true;
            }

            private int commitIn(String bytes) {
                Matcher text = COMMIT.matcher(bytes);
                if (text.find()) {
                    commitNames.add(text.group(1));
                    return text.start();
                }
                return BIND.matcher(bytes)
                        .results()
                        .filter(bind -> commitNames.contains(bind.group(1)))
                        .mapToInt(MatchResult::start)
                        .findFirst()
                        .orElse(-1);
            }
        };
    }

    /** Drops some HTTP answers that tell of a success. */
    Proxy.Tap beforeAnswers() {
        return new Proxy.Tap() {
            @Override
            public boolean toClient(String bytes) {
                return !(bytes.startsWith("HTTP/1.1 2") && cuts(ANSWERS_CUT, Fault.CUT_ANSWER));
            }
        };
    }

    private boolean cuts(double share, Fault fault) {
        boolean cut = cutting && chance.nextDouble() < share;
        if (cut) {
            tally.add(fault);
        }
        return cut;
    }
}
