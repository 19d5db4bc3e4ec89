package dev.botyard.testing.process;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;

/** A game that its client plays as fast as it is answered, noting which submissions were. */
public final class BusyGame {
    private static final List<String> OPS = List.of("forward", "left", "mine", "backward", "right");
    private static final List<String> MOVES = List.of("north", "east", "south", "west");

    private final String path;
    private final int seats;
    private final IntFunction<String> programs;
    private final AtomicInteger answered = new AtomicInteger();

    private BusyGame(String path, int seats, IntFunction<String> programs) {
        this.path = path;
        this.seats = seats;
        this.programs = programs;
    }

    public static BusyGame mining(Client player) throws IOException, InterruptedException {
        String path = player.createGame("""
                {"type": "mining", "seats": [{"player": "me"}, {"player": "me"}],
                 "mining": {"rules": {"turnSeconds": 0, "turnLimit": 100, "pointLimit": 10000}}}""");
        return new BusyGame(
                path, 2, n -> "{\"blocks\":[{\"op\":\"%s\",\"id\":\"b%d\"}]}".formatted(OPS.get(n % OPS.size()), n));
    }

    /** With no robots, nothing ends the game early. */
    public static BusyGame escape(Client player) throws IOException, InterruptedException {
        String path = player.createGame("""
                {"type": "escape", "escape": {"rules": {"robotsPerLevel": 0, "turnLimit": 3000}}}""");
        return new BusyGame(path, 1, n -> "{\"source\":\"move = %s # %d\"}".formatted(MOVES.get(n % MOVES.size()), n));
    }

    public int answered() {
        return answered.get();
    }

    /** Gives the number of submissions that were answered before the connection broke. */
    public int playUntilCutOff(Client player) throws InterruptedException {
        try {
            while (true) {
                submitNext(player);
            }
        } catch (IOException cutOff) {
            return answered();
        }
    }

    public void assertNothingLost(Client player) throws IOException, InterruptedException {
        assertThat(player.get(path).get("turn").asInt()).isGreaterThanOrEqualTo(turnOf(answered()));
        for (int n = 0; n < answered(); n++) {
            assertThat(player.get(submission(n)).get("program"))
                    .isEqualTo(new ObjectMapper().readTree(programs.apply(n)));
        }
    }

    /** Begins with the submission that the kill cut off, which may or may not have been stored. */
    public void assertPlaysOn(Client player) throws IOException, InterruptedException {
        for (int n = 0; n < 2 * seats; n++) {
            submitNext(player);
        }
        assertThat(player.get(path).get("turn").asInt()).isEqualTo(turnOf(answered()));
    }

    private void submitNext(Client player) throws IOException, InterruptedException {
        player.put(submission(answered()), programs.apply(answered()));
        answered.incrementAndGet();
    }

    private String submission(int n) {
        return path + "/turns/" + turnOf(n) + "/programs/" + n % seats;
    }

    private int turnOf(int n) {
        return n / seats + 1;
    }
}
