package dev.botyard.http.competition;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.http.Call;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.players.PlayerView;
import dev.botyard.platform.Page;
import dev.botyard.service.competition.Leaderboard;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The answers that all leaderboards share: rows of {@code {rank, player, score, …}}. */
final class Standings<T> {
    private record StandingView(
            long rank,
            @Nullable PlayerView player,
            @JsonUnwrapped Object result) {}

    private final Paging paging;
    private final Leaderboard<T> leaderboard;
    private final Function<T, Object> view;

    /** The view gives a record of the members that follow {@code player}, from {@code score} on. */
    Standings(String type, Leaderboard<T> leaderboard, Function<T, Object> view) {
        this.paging = new Paging(type);
        this.leaderboard = leaderboard;
        this.view = view;
    }

    Response page(Call call) {
        Page<Leaderboard.Standing<T>> page =
                leaderboard.page(paging.cursor(call.query(), 2).orElse(null), paging.limit(call.query()));
        return Replies.ok(call.viewer(), paging.view(page.map(this::show)));
    }

    /** The caller's own row, or a 404 that ends with the remedy. */
    Response own(Call call, String remedy) {
        Player player = call.player();
        return Replies.ok(player, show(leaderboard.standingOf(player, remedy)));
    }

    private StandingView show(Leaderboard.Standing<T> standing) {
        return new StandingView(standing.rank(), PlayerView.of(standing.player()), view.apply(standing.result()));
    }
}
