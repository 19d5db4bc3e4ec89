package dev.botyard.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.botyard.testing.EventStream;
import dev.botyard.testing.EventStream.Event;
import dev.botyard.testing.StalledReader;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.ServiceProcess;
import java.io.UncheckedIOException;
import java.util.Map;

/** What docs/streams.md promises of a stream whose instance dies or whose reader stalls, on quiet instances. */
final class StreamScenes {
    private StreamScenes() {}

    static void aStalledReaderIsCutOff(ServiceProcess instance) throws Exception {
        Client player = Client.register(instance);
        String game = player.createGame(StalledReader.GAME);
        player.post(game + "/advance", "{\"count\": 1000}");
        StalledReader.assertCutOffWithoutAnEnd(instance.baseUrl().getPort(), game, () -> waiters(player));
    }

    static void aStreamResumesElsewhereAfterAKill(ServiceProcess doomed, ServiceProcess survivor) throws Exception {
        Client player = Client.register(survivor);
        String game = player.createGame("""
                {"type": "escape", "seed": "s", "escape": {"rules": {"robotsPerLevel": 0, "turnLimit": 5}}}""");
        String events = game + "/events?afterTurn=0";
        Event last;
        try (EventStream stream = new EventStream(doomed.baseUrl().resolve(events), Map.of())) {
            assertThat(stream.next()).hasToString("snapshot");
            player.post(game + "/advance", "{\"count\": 2}");
            assertThat(stream.next()).hasToString("turn 1");
            last = stream.next();
            assertThat(last).hasToString("turn 2");
            doomed.kill();
            assertThatThrownBy(stream::rest).isInstanceOf(UncheckedIOException.class);
        }
        player.post(game + "/advance", "{\"count\": 2}");

        try (EventStream stream =
                new EventStream(survivor.baseUrl().resolve(events), Map.of("Last-Event-ID", last.id()))) {
            assertThat(stream.next()).hasToString("turn 3");
            assertThat(stream.next()).hasToString("turn 4");
            assertThat(stream.next()).hasToString("snapshot");
            player.post(game + "/advance", "{}");
            assertThat(stream.rest()).hasToString("[turn 5, snapshot, end end]");
        }
    }

    private static int waiters(Client client) throws Exception {
        String metrics = client.ask("/q/metrics").body();
        return (int) Double.parseDouble(metrics.replaceFirst("(?s).*\nbotyard_waiters (\\S+).*", "$1"));
    }
}
