package dev.botyard.http.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.json.Json;
import dev.botyard.http.play.SnapshotView;
import dev.botyard.http.play.TurnView;
import dev.botyard.platform.Refusal;
import dev.botyard.service.play.history.FinishedGames;
import dev.botyard.service.play.history.History;
import dev.botyard.service.players.Player;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Renders an export in parts of bounded size, also when one game's turns run to many megabytes. A line is closed only
 * when the next begins or the export ends, so a file that breaks off between two parts ends in JSON that does not parse.
 */
final class ExportLines {
    private static final int FULL_PART_CHARACTERS = 64 * 1024;
    private static final int TURNS_PER_PART = 100;

    /** Few enough for the heap, even if each has the largest position. */
    private static final int MOST_GAMES_PER_PART = 32;

    record GameView(
            @JsonUnwrapped SnapshotView game, @Nullable String finishedAt) {}

    /** The game whose turns are being listed, and the last that has been. */
    private record Place(UUID game, long turn) {}

    private final FinishedGames.Cursor games;
    private final History history;
    private final Player viewer;
    private final boolean withTurns;

    /** What the open line still lacks at its end. */
    private String closing = "";

    private @Nullable Place place;
    private int gamesPerPart = 1;
    private int gamesInPart;
    private boolean done;

    ExportLines(FinishedGames.Cursor games, History history, Player viewer, boolean withTurns) {
        this.games = games;
        this.history = history;
        this.viewer = viewer;
        this.withTurns = withTurns;
    }

    boolean isDone() {
        return done;
    }

    /** It may be empty though more follows. */
    byte[] nextPart() {
        StringBuilder text = new StringBuilder();
        if (place != null) {
            place = addTurns(place, text);
        } else {
            addGames(text);
        }
        done = place == null && games.isAtEnd();
        return text.append(done ? closing : "").toString().getBytes(UTF_8);
    }

    /** A game that does not fit is read again for the next part, so the number read follows the number that fit. */
    private void addGames(StringBuilder text) {
        gamesInPart = 0;
        games.read(gamesPerPart, game -> {
            addGame(game, text);
            gamesInPart++;
            return place == null && text.length() < FULL_PART_CHARACTERS;
        });
        gamesPerPart = Math.min(gamesInPart + 1, MOST_GAMES_PER_PART);
    }

    private void addGame(FinishedGames.Finished game, StringBuilder text) {
        StringBuilder turns = new StringBuilder();
        if (withTurns) {
            try {
                place = addTurns(new Place(game.state().summary().id(), 0), turns);
            } catch (Refusal refusal) {
                if (refusal.kind() == Refusal.Kind.NOT_FOUND) {
                    // It has just been removed, and none of it has been sent.
                    return;
                }
                throw refusal;
            }
        }
        String object = Json.write(new GameView(SnapshotView.of(game.state(), viewer), Json.time(game.at())));
        text.append(closing).append(object, 0, object.length() - 1);
        text.append(withTurns ? ",\"turns\":[" : "").append(turns);
        closing = withTurns ? "]}\n" : "}\n";
    }

    /** Returns where to go on, or null after the game's last turn. */
    private @Nullable Place addTurns(Place after, StringBuilder text) {
        List<Long> next = history.read(viewer, after.game(), after.turn(), TURNS_PER_PART, (module, turn) -> {
            text.append(after.turn() == 0 && text.isEmpty() ? "" : ",");
            text.append(Json.write(TurnView.of(module, turn, GameAdapter.Sight.PAST)));
            return text.length() < FULL_PART_CHARACTERS;
        });
        return next.isEmpty() ? null : new Place(after.game(), next.get(0));
    }
}
