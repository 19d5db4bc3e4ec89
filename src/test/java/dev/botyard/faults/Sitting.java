package dev.botyard.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.faults.RetryingClient.Reply;
import dev.botyard.faults.Told.Slot;
import dev.botyard.testing.EventStream.Event;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Plays one game from its creation to its end, and notes every answer. */
final class Sitting {
    private final Format format;
    private final String seed;
    private final Random chance;
    private final Pair pair;
    private final List<RetryingClient> players;
    private final RetryingClient first;
    private final ExecutorService threads;
    private Told told;
    private String path;

    Sitting(Format format, String seed, Random chance, Pair pair, ExecutorService threads) {
        this.format = format;
        this.seed = seed;
        this.chance = chance;
        this.pair = pair;
        this.players = pair.players();
        this.first = players.get(0);
        this.threads = threads;
    }

    Told play() throws Exception {
        Reply created = pair.creator().postOnce("/v1/games", format.request(seed, pair.firstSeat()));
        told = new Told(created.success().get("id").asText(), format);
        path = "/v1/games/" + told.id();
        // An app sees less of a game than its player, so their snapshots cannot be compared.
        JsonNode game = note(pair.creator().equals(first) ? created : first.get(path));
        if (format.players == 0) {
            return told;
        }
        Future<List<Event>> stream =
                threads.submit(() -> first.atOtherInstance().follow(path));
        if (format.players == 2) {
            game = note(players.get(1).post(path + "/join", "{}"));
        }
        while (!isOver(game)) {
            game = !format.timed && chance.nextInt(40) == 0
                    ? note(first.postOnce(path + "/resign", "{}"))
                    : playTurn(game);
        }
        stream.get(RetryingClient.PATIENCE.toSeconds(), TimeUnit.SECONDS).forEach(this::noteStreamed);
        return told;
    }

    /** All seats move at the same moment, while a long poll waits on the instance that the first player does not use. */
    private JsonNode playTurn(JsonNode game) throws Exception {
        int turn = game.get("turn").asInt();
        Future<JsonNode> watcher = threads.submit(() -> awaitEndOf(turn, game));
        List<Future<?>> moves = new ArrayList<>();
        for (int seat = 0; seat < format.players; seat++) {
            Slot slot = new Slot(turn, seat);
            Random own = new Random(chance.nextLong());
            moves.add(threads.submit(() -> move(slot, own)));
        }
        for (Future<?> move : moves) {
            move.get();
        }
        return watcher.get();
    }

    private Void move(Slot slot, Random own) throws InterruptedException {
        boolean submits = own.nextInt(4) > 0 || format == Format.DUEL;
        if (own.nextInt(3) == 0 || !submits) {
            draft(slot, format.program(own));
        }
        if (submits) {
            submit(slot, format.program(own));
        } else if (!format.timed) {
            advance(slot.turn(), 1 + own.nextInt(2), own.nextBoolean());
        }
        return null;
    }

    private void draft(Slot slot, String source) throws InterruptedException {
        if (isTaken(players.get(slot.seat()).putSource(route(slot, "drafts"), source))) {
            told.drafts().put(slot, source);
            first.tally().add("drafts answered");
        }
    }

    private void submit(Slot slot, String source) throws InterruptedException {
        told.turnsAskedFor().add(slot.turn());
        Reply reply = players.get(slot.seat()).putSource(route(slot, "programs"), source);
        if (isTaken(reply)) {
            note(reply);
            told.submissions().put(slot, source);
            first.tally().add("submissions answered");
        }
    }

    /** In either of the two ways that are safe to repeat. */
    private void advance(int turn, int count, boolean withKey) throws InterruptedException {
        for (int ahead = 0; ahead < count; ahead++) {
            told.turnsAskedFor().add(turn + ahead);
        }
        Reply reply = withKey
                ? first.postOnce(path + "/advance", "{\"count\": %d}".formatted(count))
                : first.post(path + "/advance", "{\"count\": %d, \"turn\": %d}".formatted(count, turn));
        if (withKey || reply.cameInTime()) {
            note(reply);
        }
        first.tally().add("advances");
    }

    private JsonNode awaitEndOf(int turn, JsonNode known) throws InterruptedException {
        Instant giveUp = Instant.now().plus(RetryingClient.PATIENCE);
        JsonNode game = known;
        while (!isOver(game) && game.get("turn").asInt() == turn) {
            assertThat(Instant.now())
                    .as("Game %s is stuck in turn %d", told.id(), turn)
                    .isBefore(giveUp);
            game = note(first.atOtherInstance().get(path + "?wait=60&afterVersion=" + game.get("version")));
            first.tally().add("long polls");
        }
        return game;
    }

    /** Only a deadline may come before a player. */
    private boolean isTaken(Reply reply) {
        if (!format.timed) {
            reply.success();
        }
        return reply.cameInTime();
    }

    private JsonNode note(Reply snapshot) {
        told.snapshots().add(snapshot.success());
        return snapshot.body();
    }

    private void noteStreamed(Event event) {
        if (event.name().equals("turn")) {
            told.streamedTurns().add(event.data());
            first.tally().add("turns streamed");
        } else if (event.name().equals("snapshot")) {
            told.snapshots().add(event.data());
        }
    }

    private String route(Slot slot, String kind) {
        return path + "/turns/" + slot.turn() + "/" + kind + "/" + slot.seat();
    }

    private static boolean isOver(JsonNode game) {
        return game.get("status").asText().equals("finished");
    }
}
