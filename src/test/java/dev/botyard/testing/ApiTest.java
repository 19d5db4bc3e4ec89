package dev.botyard.testing;

import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test players of its own, so that all tests can share one service and its database. */
public abstract class ApiTest {
    /** Seat 0 faces gold, and both robots have room to move. */
    public static final String SMALL_BOARD =
            "board: ['.g...', '.....'], robots: [{x: 0, y: 0, facing: 'east'}, {x: 4, y: 1, facing: 'west'}]";

    /** No robots, and stairs that a straight walk never meets. */
    public static final String EMPTY_FLOOR = "rules: {robotsPerLevel: 0}, player: {x: 1, y: 1}, stairs: {x: 20, y: 10}";

    @Inject
    protected Database database;

    private TestApp ownApp;

    protected User host;
    protected User guest;
    protected User stranger;

    @BeforeEach
    protected void registerPlayers() {
        host = User.register("Host");
        guest = User.register("Guest");
        stranger = User.register("Stranger");
    }

    protected TestGame duel() {
        return duel("turnSeconds: 0");
    }

    /** The host in seat 0 against the guest in seat 1. */
    protected TestGame duel(String rules) {
        TestGame game = mining("{player: 'me'}, {}", rules);
        game.join(guest).ok();
        return game;
    }

    protected TestGame mining(String seats, String rules) {
        return host.create(
                "{type: 'mining', seed: 'fixed', seats: [%s], mining: {rules: {%s}, %s}}", seats, rules, SMALL_BOARD);
    }

    protected TestGame escape() {
        return host.create("{type: 'escape', seed: 'fixed', escape: {%s}}", EMPTY_FLOOR);
    }

    public static CompletableFuture<Answer> inBackground(Supplier<Answer> request) {
        return CompletableFuture.supplyAsync(request, task -> new Thread(task).start())
                .orTimeout(40, TimeUnit.SECONDS);
    }

    /** Sends the numbered requests at the same moment. */
    public static List<Answer> atOnce(int count, IntFunction<Answer> request) {
        Phaser start = new Phaser(count);
        List<CompletableFuture<Answer>> answers = IntStream.range(0, count)
                .mapToObj(number -> inBackground(() -> {
                    start.arriveAndAwaitAdvance();
                    return request.apply(number);
                }))
                .toList();
        return answers.stream().map(CompletableFuture::join).toList();
    }

    /** Whoever has the kind of key that a route takes. */
    protected User senderFor(Contract.Operation route) {
        return switch (route.definition().at("/tags/0").asText()) {
            case "Operator" -> User.OPERATOR;
            case "Apps" -> app().key();
            default -> host;
        };
    }

    /** This test's app, which is made when first asked for. */
    protected TestApp app() {
        if (ownApp == null) {
            ownApp = TestApp.create("");
        }
        return ownApp;
    }
}
