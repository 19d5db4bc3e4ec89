package dev.botyard.games.mining;

import dev.botyard.engine.mining.MiningEvent;
import dev.botyard.engine.mining.Step;
import dev.botyard.http.adapter.EventView;

/** Mining Duel's events as views. */
final class MiningEvents {
    private MiningEvents() {}

    static EventView view(MiningEvent event) {
        EventView view = kindAndDetails(event).with("seat", event.seat());
        Step step = event.step();
        if (step != null) {
            view.with("tick", step.tick())
                    .with("blockPath", step.blockPath())
                    .with("blockId", step.blockId())
                    .with("iteration", step.iteration());
        }
        return view.with("energy", event.energy()).with("score", event.score());
    }

    private static EventView kindAndDetails(MiningEvent event) {
        if (event instanceof MiningEvent.Moved moved) {
            return new EventView("moved").with("from", moved.from()).with("to", moved.to());
        }
        if (event instanceof MiningEvent.Turned turned) {
            return new EventView("turned").with("facing", turned.facing());
        }
        if (event instanceof MiningEvent.Mined mined) {
            return new EventView("mined").with("at", mined.at()).with("points", mined.points());
        }
        if (event instanceof MiningEvent.Placed placed) {
            return new EventView("placed").with("at", placed.at());
        }
        if (event instanceof MiningEvent.ChestOpened opened) {
            return new EventView("chest_opened").with("at", opened.at()).with("contents", opened.contents());
        }
        if (event instanceof MiningEvent.EffectEnded ended) {
            return new EventView("effect_ended").with("effect", ended.effect());
        }
        if (event instanceof MiningEvent.Failed failed) {
            return new EventView("failed")
                    .with("op", failed.op())
                    .with("reason", failed.reason())
                    .with("at", failed.at());
        }
        return new EventView("recharged").with("amount", ((MiningEvent.Recharged) event).amount());
    }
}
