package dev.botyard.http.leaderboards;

import dev.botyard.service.tournaments.WinLoss;

/** How some games ended for one side. */
public record WinLossView(int games, int wins, int losses, int ties) {
    public static WinLossView of(WinLoss results) {
        return new WinLossView(results.games(), results.wins(), results.losses(), results.ties());
    }
}
