package dev.botyard.http.watching;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.botyard.http.connections.SlicedWriter;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.watching.GameSubscription;
import dev.botyard.service.players.Player;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * One viewer's stream. It remembers only the last turn sent, and fetches more when the reader has taken the last
 * frame, so nothing queues up and no turn can be lost or sent twice. All of it runs on one event loop.
 */
final class GameStream {
    private static final Logger LOG = Logger.getLogger(GameStream.class);
    private static final Duration RETRY_PAUSE = Duration.ofMillis(500);
    private static final byte[] HEARTBEAT = ": heartbeat\n\n".getBytes(UTF_8);

    private final Context loop;
    private final SlicedWriter writer;
    private final EventRenderer renderer;
    private final GameSubscription subscription;
    private final @Nullable Player viewer;
    private final Promise<Void> caughtUp = Promise.promise();
    private final Promise<Void> closed = Promise.promise();

    /** Null until the first snapshot, for a reader who asked for no past turns. */
    private @Nullable Integer lastTurn;

    /** The state whose turns and snapshot are being sent. */
    private @Nullable GameState state;

    private boolean fetching;
    private boolean writing;
    private boolean heartbeatDue;

    GameStream(
            Context loop,
            SlicedWriter writer,
            EventRenderer renderer,
            GameSubscription subscription,
            @Nullable Player viewer,
            @Nullable Integer afterTurn) {
        this.loop = loop;
        this.writer = writer;
        this.renderer = renderer;
        this.subscription = subscription;
        this.viewer = viewer;
        this.lastTurn = afterTurn;
    }

    /** Runs the listener once the reader has taken the first snapshot. */
    void whenCaughtUp(Runnable listener) {
        caughtUp.future().onSuccess(sent -> listener.run());
    }

    /** Completes when nothing more will be written. */
    Future<Void> run(Duration heartbeat) {
        loop.runOnContext(start -> {
            long timer = loop.owner().setPeriodic(heartbeat.toMillis(), tick -> {
                heartbeatDue = true;
                proceed();
            });
            closed.future().onComplete(done -> loop.owner().cancelTimer(timer));
            subscription.onNews(() -> loop.runOnContext(news -> proceed()));
            proceed();
        });
        return closed.future();
    }

    private void proceed() {
        if (subscription.isReleased()) {
            if (closed.tryComplete() && writing) {
                writer.cutOff();
            }
            return;
        }
        if (fetching || writing) {
            return;
        }
        if (state == null) {
            state = subscription.next();
        }
        if (heartbeatDue) {
            heartbeatDue = false;
            write(HEARTBEAT, () -> {});
        } else if (state != null) {
            sendNextPartOf(state);
        }
    }

    private void sendNextPartOf(GameState game) {
        if (lastTurn != null && lastTurn < game.playedTurn()) {
            send(renderer.turns(game, viewer, lastTurn), frame -> lastTurn = frame.lastTurn());
            return;
        }
        send(renderer.snapshot(game, viewer, lastTurn == null), frame -> {
            state = null;
            caughtUp.tryComplete();
            if (lastTurn == null) {
                lastTurn = frame.lastTurn();
            }
            if (game.summary().ending() != null) {
                subscription.release();
            }
        });
    }

    private void send(
            CompletableFuture<EventRenderer.@Nullable Frame> rendering, Consumer<EventRenderer.Frame> whenSent) {
        fetching = true;
        Future.fromCompletionStage(rendering, loop).onComplete(rendered -> {
            EventRenderer.Frame frame = rendered.result();
            if (rendered.failed()) {
                LOG.error("A stream failed", rendered.cause());
                subscription.release();
            } else if (frame == null) {
                // An EventSource gives up for good on a 503, so the stream sits out an outage.
                loop.owner().setTimer(RETRY_PAUSE.toMillis(), timer -> {
                    fetching = false;
                    proceed();
                });
            } else if (!subscription.isReleased()) {
                fetching = false;
                write(frame.bytes(), () -> whenSent.accept(frame));
            }
        });
    }

    private void write(byte[] bytes, Runnable whenSent) {
        writing = true;
        writer.write(bytes)
                .onComplete(outcome -> loop.runOnContext(next -> {
                    writing = false;
                    if (outcome.succeeded()) {
                        whenSent.run();
                    } else {
                        subscription.release();
                    }
                    proceed();
                }));
    }
}
