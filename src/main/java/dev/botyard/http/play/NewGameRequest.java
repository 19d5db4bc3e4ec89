package dev.botyard.http.play;

import dev.botyard.engine.Game;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameChoice;
import dev.botyard.http.adapter.Members;
import dev.botyard.http.adapter.ModuleMembers;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.Metadata;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.play.ScriptLanguage;
import dev.botyard.service.play.Visibility;
import dev.botyard.service.play.turns.Autoplay;
import dev.botyard.service.players.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/games}. */
record NewGameRequest(
        @Nullable String type,
        @Nullable String seed,
        @Nullable Integer turn,
        @Nullable String visibility,
        @Nullable List<SeatRequest> seats,
        @Nullable Map<String, String> metadata,
        @ModuleMembers(ModuleMembers.Part.SETUP) Map<String, Object> setups) {

    record SeatRequest(
            @Nullable String player,
            @Nullable String bot,
            @Nullable ProgramJson program,
            @Nullable Boolean autoplay) {}

    /** The finder gives the player whom {@code me} or an id names. */
    NewGame read(GameModules modules, Player host, Function<String, Player> finder, Reviewer reviewer) {
        GameChoice<?> choice = GameChoice.of(modules, type, setups);
        GameChoice.Opening opening = choice.open(seed, turn, false);
        Game game = choice.adapter().game();
        Visibility shown =
                visibility == null ? Visibility.PUBLIC : Inputs.oneOf(Visibility.class, visibility, "/visibility");
        if (seats != null && seats.size() != game.seats()) {
            throw new InvalidInput(
                    "/seats",
                    "wrong_count",
                    "`seats` must list exactly " + game.seats() + " for this game, not " + seats.size() + ".");
        }
        List<NewGame.NewSeat> taken = new ArrayList<>();
        for (int number = 0; number < game.seats(); number++) {
            if (seats == null) {
                taken.add(number == 0 && !host.isApp() ? new NewGame.NewSeat(host, null, null) : NewGame.NewSeat.OPEN);
            } else {
                taken.add(new SeatReader(choice.adapter(), opening.position().rules(), host, finder, reviewer)
                        .read(seats.get(number), "/seats/" + number));
            }
        }
        return new NewGame(
                choice.adapter(),
                opening.seed(),
                opening.position(),
                opening.custom(),
                shown,
                taken,
                Metadata.of(Members.present(metadata)));
    }

    private record SeatReader(
            GameAdapter<?> adapter, Rules rules, Player host, Function<String, Player> finder, Reviewer reviewer) {
        NewGame.NewSeat read(@Nullable SeatRequest given, String pointer) {
            SeatRequest seat = Inputs.required(given, pointer);
            String named = seat.player();
            if (named != null && seat.bot() != null) {
                throw new InvalidInput(pointer, "wrong_form", "A seat has a `player` or a `bot`, not both.");
            }
            Player player = named == null ? null : InvalidInput.within(pointer + "/player", () -> finder.apply(named));
            if (player != null && player.isApp()) {
                throw new InvalidInput(
                        pointer + "/player",
                        "wrong_form",
                        "An app hosts games and takes no seat. Give the id of one of its players.");
            }
            String bot =
                    seat.bot() == null ? null : Inputs.oneOf(adapter.game().houseBots(), seat.bot(), pointer + "/bot");
            Program draft = seat.program() == null ? null : draft(player, seat.program(), pointer);
            boolean autoplay = Boolean.TRUE.equals(seat.autoplay());
            if (autoplay) {
                ScriptLanguage language =
                        InvalidInput.within(pointer + "/autoplay", () -> Autoplay.requireScripts(adapter));
                InvalidInput.within(pointer + "/program", () -> Autoplay.requireScript(language, draft));
            }
            return new NewGame.NewSeat(player, bot, draft, autoplay);
        }

        private Program draft(@Nullable Player player, ProgramJson program, String pointer) {
            if (!host.equals(player)) {
                throw new InvalidInput(
                        pointer + "/program",
                        "wrong_form",
                        "Only your own seat, {\"player\": \"me\"}, may bring a `program`.");
            }
            return reviewer.accept(
                    host, pointer + "/program", () -> program.sent().readAs(adapter), rules::reviewDraft);
        }
    }
}
