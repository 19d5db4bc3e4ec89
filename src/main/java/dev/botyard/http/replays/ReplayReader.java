package dev.botyard.http.replays;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.text.Location;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameChoice;
import dev.botyard.http.adapter.Members;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.Origin;
import dev.botyard.service.play.ScriptLanguage;
import dev.botyard.service.play.history.Recordings;
import dev.botyard.service.replays.Replay;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a file into what it claims. It refuses what is no replay at all, and leaves the claims to be judged. */
final class ReplayReader {

    private final ReplayFile file;
    private final GameModules modules;
    private final GameAdapter<?> adapter;
    private final List<String> scripts;
    private Replay.@Nullable Difference firstEdit;
    private int turnsRead;

    ReplayReader(ReplayFile file, GameModules modules) {
        Inputs.required(file.format(), "/format");
        this.file = file;
        this.modules = modules;
        this.adapter = GameAdapter.of(modules.named(GameModule.class, file.type()));
        this.scripts = Members.each(file.scripts(), "/scripts", source -> source);
        if (!scripts.isEmpty() && !(adapter instanceof ScriptLanguage)) {
            throw new InvalidInput("/scripts", "wrong_member", "This type of game has no `scripts`.");
        }
    }

    Replay read() {
        Seed seed = GameChoice.seed(Inputs.required(file.seed(), "/seed"));
        ReplayFile.Start start = Inputs.required(file.start(), "/start");
        GameChoice.Opening opening = InvalidInput.within(
                "/start",
                () -> GameChoice.of(modules, adapter.type(), start.setups()).open(seed.text(), start.turn(), false));
        if (start.checksum() != null
                && !start.checksum().equals(Checksums.ofStart(adapter, seed, opening.position()))) {
            firstEdit = new Replay.Difference(
                    opening.position().turn(),
                    "/start",
                    "The seed or the start is not the one that was recorded: the checksum differs.");
        }
        List<Recordings.Turn> turns = Members.each(Inputs.required(file.turns(), "/turns"), "/turns", this::turn);
        ReplayFile.Result result = Inputs.required(file.result(), "/result");
        boolean rerun = !scripts.isEmpty() && requireNonNullElse(file.rerunScripts(), true);
        return new Replay(
                adapter,
                seed,
                opening.position(),
                rerun ? number -> ((ScriptLanguage) adapter).fromScript(scripts.get(number)) : null,
                turns,
                file.endTurn(),
                finalScores(),
                InvalidInput.within("/result", () -> ending(result)),
                firstEdit);
    }

    private Recordings.Turn turn(ReplayFile.Turn given) {
        List<Recordings.Play> plays = perSeat(given.seats(), ReplayFile.Play::seat, this::play);
        Recordings.Turn turn = new Recordings.Turn(Inputs.required(given.turn(), "/turn"), plays);
        if (firstEdit == null
                && given.checksum() != null
                && !given.checksum().equals(Checksums.ofTurn(adapter, turn))) {
            // The turn's place in the file counts, in case its number is what was changed.
            int firstTurn =
                    file.start() == null ? 1 : requireNonNullElse(file.start().turn(), 1);
            firstEdit = new Replay.Difference(
                    firstTurn + turnsRead,
                    "/turns/" + turnsRead,
                    "This turn's programs are not those that were recorded: the checksum differs.");
        }
        turnsRead++;
        return turn;
    }

    private Recordings.Play play(ReplayFile.Play play) {
        ProgramJson program = play.program();
        // Its owner can share a file without the scripts by deleting that one member.
        Integer script = play.script() == null || scripts.isEmpty()
                ? null
                : (Integer) Inputs.inRange(play.script(), 0, scripts.size() - 1, "/script");
        return new Recordings.Play(
                Members.word(Origin.class, play.origin(), "/origin"),
                program == null ? null : InvalidInput.within("/program", () -> played(program)),
                script,
                Inputs.required(play.score(), "/score"));
    }

    private Program played(ProgramJson request) {
        Program program = request.sent().readAs(adapter);
        if (program.isScript()) {
            throw new InvalidInput(
                    "/" + ((ScriptLanguage) adapter).scriptMember(),
                    "wrong_form",
                    "`program` is the move that was made. A script belongs in `scripts`.");
        }
        return program;
    }

    private List<Integer> finalScores() {
        return file.seats() == null || file.seats().isEmpty()
                ? List.of()
                : perSeat(file.seats(), ReplayFile.Seat::seat, seat -> Inputs.required(seat.score(), "/score"));
    }

    private <A, B> List<B> perSeat(
            @Nullable List<A> given, Function<A, @Nullable Integer> number, Function<A, B> reader) {
        List<A> items = Inputs.required(given, "/seats");
        List<B> read = Members.each(items, "/seats", reader);
        boolean inOrder = items.size() == adapter.game().seats();
        for (int seat = 0; inOrder && seat < items.size(); seat++) {
            inOrder = Integer.valueOf(seat).equals(number.apply(items.get(seat)));
        }
        if (!inOrder) {
            throw new InvalidInput(
                    "/seats",
                    "wrong_count",
                    "`seats` must list this game's " + adapter.game().seats() + ", in the order of `seat` from 0.");
        }
        return read;
    }

    private static Ending ending(ReplayFile.Result result) {
        ReplayFile.ScriptError error = result.error();
        return new Ending(
                Inputs.required(result.reason(), "/reason"), result.winner(), error == null ? null : message(error));
    }

    private static Message message(ReplayFile.ScriptError error) {
        String code = Inputs.required(error.code(), "/error/code");
        String detail = requireNonNullElse(error.detail(), "");
        return error.line() == null || error.column() == null
                ? Message.of("/source", code, detail)
                : Message.inSource(code, detail, new Location(error.line(), error.column()));
    }
}
