package dev.botyard.games.mining;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.Words;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.Trials;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameChoice;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.json.JsonItems;
import dev.botyard.http.play.ResultView;
import dev.botyard.http.problems.MessageView;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.play.Status;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Path("/v1/candidates")
public class CandidatesResource {
    private static final int LARGEST_ANSWER_BYTES = 8 * 1024 * 1024;

    /** All are held compiled at once, which takes many times their length. */
    private static final int MOST_SCRIPT_CHARACTERS = 256 * 1024;

    record CandidatesRequest(
            @Nullable String type,
            @Nullable String seed,
            @Nullable Integer turn,
            @Nullable Integer seat,
            @Nullable List<ProgramJson> candidates,
            @Nullable ProgramJson reply,
            @Nullable Boolean positions,
            @Nullable MiningRequest mining) {}

    record CandidatesView(String type, String seed, List<?> results) {}

    record CandidateView(
            String status,
            int turn,
            List<?> robots,
            @Nullable ResultView result,
            @Nullable MessageView error,
            @Nullable OpenMiningView mining) {
        static CandidateView of(Trials.Outcome outcome, @Nullable Message error, int playedTurn) {
            boolean over = outcome.ending() != null;
            return new CandidateView(
                    Words.of(over ? Status.FINISHED : Status.ACTIVE),
                    over ? playedTurn : playedTurn + 1,
                    OpenMiningView.robots(outcome.robots()),
                    ResultView.of(outcome.ending(), null),
                    error == null ? null : MessageView.of(error),
                    outcome.position() == null ? null : OpenMiningView.of(outcome.position()));
        }
    }

    private final Call call;
    private final CandidateSearch searcher;
    private final Reviewer reviewer;
    private final MiningModule mining;

    CandidatesResource(Call call, CandidateSearch searcher, Reviewer reviewer, MiningModule mining) {
        this.call = call;
        this.searcher = searcher;
        this.reviewer = reviewer;
        this.mining = mining;
    }

    @POST
    public Response tryCandidates() {
        Player player = call.account();
        CandidatesRequest request = call.body().json(CandidatesRequest.class);
        String type = Inputs.oneOf(List.of(Mining.GAME.type()), Inputs.required(request.type(), "/type"), "/type");
        GameChoice.Opening opening =
                new GameChoice<>(mining, request.mining()).open(request.seed(), request.turn(), true);
        MiningPosition start = (MiningPosition) opening.position();
        JsonItems results = new JsonItems();
        searcher.run(
                player,
                search(request, opening.seed(), start),
                (outcome, error) -> add(results, CandidateView.of(outcome, error, start.turn())));
        return Replies.ok(player, new CandidatesView(type, opening.seed().text(), results.items()));
    }

    private CandidateSearch.Search search(CandidatesRequest request, Seed seed, MiningPosition start) {
        int seat = Inputs.inRange(requireNonNullElse(request.seat(), 0), 0, Mining.GAME.seats() - 1, "/seat");
        List<ProgramJson> given = Inputs.required(request.candidates(), "/candidates");
        if (given.isEmpty() || given.size() > CandidateSearch.MOST_CANDIDATES) {
            throw new InvalidInput(
                    "/candidates",
                    "wrong_count",
                    "`candidates` must hold 1 to " + CandidateSearch.MOST_CANDIDATES + " programs, not " + given.size()
                            + ".");
        }
        requireRoomForScripts(given);
        List<Program> candidates = IntStream.range(0, given.size())
                .mapToObj(index -> accept("/candidates/" + index, given.get(index), start))
                .toList();
        Program reply = request.reply() == null ? MiningProgram.EMPTY : accept("/reply", request.reply(), start);
        return new CandidateSearch.Search(
                seed, start, seat, candidates, reply, Boolean.TRUE.equals(request.positions()));
    }

    private static void requireRoomForScripts(List<ProgramJson> given) {
        long characters = given.stream()
                .mapToLong(program -> program == null || program.script() == null
                        ? 0
                        : program.script().length())
                .sum();
        if (characters > MOST_SCRIPT_CHARACTERS) {
            throw new InvalidInput(
                    "/candidates",
                    "too_long",
                    "The scripts in `candidates` may have " + MOST_SCRIPT_CHARACTERS + " characters together, not "
                            + characters + ".");
        }
    }

    private Program accept(String pointer, @Nullable ProgramJson given, MiningPosition start) {
        ProgramJson program = Inputs.required(given, pointer);
        return reviewer.accept(
                call.account(), pointer, () -> program.sent().readWithBots(mining), start.rules()::reviewSubmission);
    }

    private static void add(JsonItems results, CandidateView result) {
        results.add(result);
        if (results.bytes() > LARGEST_ANSWER_BYTES) {
            throw new InvalidInput(
                    "/positions",
                    "answer_too_large",
                    "The answer would pass 8 MiB. Send at most "
                            + (results.items().size() - 1) + " candidates, or leave out `positions`.");
        }
    }
}
