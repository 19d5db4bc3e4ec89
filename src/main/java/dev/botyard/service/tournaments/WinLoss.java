package dev.botyard.service.tournaments;

import dev.botyard.service.batches.GameResult;
import java.util.List;

/** How some games ended for one side. */
public record WinLoss(int wins, int losses, int ties) {
    static final WinLoss NONE = new WinLoss(0, 0, 0);

    static WinLoss of(List<GameResult> games) {
        int wins = (int) games.stream().filter(GameResult::won).count();
        int losses = (int) games.stream().filter(GameResult::lost).count();
        return new WinLoss(wins, losses, games.size() - wins - losses);
    }

    public int games() {
        return wins + losses + ties;
    }

    WinLoss plus(WinLoss other) {
        return new WinLoss(wins + other.wins, losses + other.losses, ties + other.ties);
    }

    /** As the other side sees them. */
    WinLoss reversed() {
        return new WinLoss(losses, wins, ties);
    }
}
