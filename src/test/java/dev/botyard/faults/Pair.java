package dev.botyard.faults;

import java.util.List;

/**
 * Two players, who are at home on different instances, and whoever creates their games.
 *
 * @param firstSeat how the creator names the first player
 */
record Pair(List<RetryingClient> players, RetryingClient creator, String firstSeat) {
    static Pair of(RetryingClient first, RetryingClient second) {
        return new Pair(List.of(first, second), first, "me");
    }
}
