import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.AnalysisApi;
import org.openapitools.client.api.CompetitionApi;
import org.openapitools.client.api.ContestsApi;
import org.openapitools.client.api.EvaluationsApi;
import org.openapitools.client.api.GamesApi;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.api.TurnsApi;
import org.openapitools.client.model.ActionRequest;
import org.openapitools.client.model.AdvanceRequest;
import org.openapitools.client.model.BlockRequest;
import org.openapitools.client.model.CandidatesRequest;
import org.openapitools.client.model.ContestRequest;
import org.openapitools.client.model.DraftRequest;
import org.openapitools.client.model.EvaluationRequest;
import org.openapitools.client.model.GameRequest;
import org.openapitools.client.model.GameType;
import org.openapitools.client.model.HistogramBin;
import org.openapitools.client.model.MatchRequest;
import org.openapitools.client.model.MiningSetup;
import org.openapitools.client.model.Problem;
import org.openapitools.client.model.ProgramRequest;
import org.openapitools.client.model.RegistrationRequest;
import org.openapitools.client.model.ReplayRequest;
import org.openapitools.client.model.SeatRequest;
import org.openapitools.client.model.Snapshot;
import org.openapitools.client.model.StepItemRequest;
import org.openapitools.client.model.StepResult;
import org.openapitools.client.model.StepsRequest;

/** Plays both games through the generated Java client. .ci/clients runs it with -ea and the service's address. */
final class Play {
    private static final ProgramRequest SCRIPT = new ProgramRequest().source("big = 9007199254740993\nmove = x_dir");

    private final ApiClient client;
    private final GamesApi games;
    private final TurnsApi turns;
    private final AnalysisApi analysis;

    private Play(ApiClient client) {
        this.client = client;
        this.games = new GamesApi(client);
        this.turns = new TurnsApi(client);
        this.analysis = new AnalysisApi(client);
    }

    public static void main(String[] arguments) throws ApiException, IOException {
        ApiClient client = new ApiClient();
        client.updateBaseUri(arguments[0]);
        String key = new PlayersApi(client)
                .registerPlayer(new RegistrationRequest().name("Java"))
                .getApiKey();
        client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + key));
        Play play = new Play(client);
        play.duel();
        play.escape();
        play.evaluate();
        play.step();
        play.contest();
        List<GameType> kinds = play.games.listGameTypes(null, null).getItems();
        assert kinds.stream().map(GameType::getType).toList().equals(List.of("mining", "escape"));
        CompetitionApi competition = new CompetitionApi(client);
        Snapshot ticket = competition.findMatch(new MatchRequest().type(MatchRequest.TypeEnum.MINING), 0, null);
        assert ticket.getStatus().equals("waiting");
        competition.withdrawFromMatchmaking();
        assert competition.listArena(null, null).getItems().stream().anyMatch(row -> "greedy".equals(row.getBot()));
        System.out.println("Java played both games.");
    }

    private void duel() throws ApiException, IOException {
        List<SeatRequest> seats = List.of(new SeatRequest().player("me"), new SeatRequest().bot("greedy"));
        Snapshot game = games.createGame(
                new GameRequest()
                        .type(GameRequest.TypeEnum.MINING)
                        .seed("clients")
                        .seats(seats),
                null);
        assert games.getInbox(null, null, null, null).getItems().get(0).getId().equals(game.getId());
        ProgramRequest program = new ProgramRequest()
                .addBlocksItem(new BlockRequest()
                        .op(BlockRequest.OpEnum.LOOP)
                        .times(3)
                        .addBodyItem(new ActionRequest().op(ActionRequest.OpEnum.MINE))
                        .addBodyItem(new ActionRequest().op(ActionRequest.OpEnum.FORWARD)));
        var tried = analysis.tryCandidates(new CandidatesRequest()
                .type(CandidatesRequest.TypeEnum.MINING)
                .mining(client.getObjectMapper().convertValue(game.getMining(), MiningSetup.class))
                .addCandidatesItem(program));
        assert tried.getResults().get(0).getRobots().get(0).getX() >= 2;
        while (game.getStatus().equals("active")) {
            game = turns.submitProgram(game.getId(), game.getTurn(), 0, program);
        }
        assert game.getSeats().get(1).getOutcome().equals("won");
        checkRecord(game);
        try {
            turns.submitProgram(game.getId(), game.getTurn(), 0, new ProgramRequest().source("left"));
            throw new AssertionError("A finished game took a program");
        } catch (ApiException refusal) {
            Problem problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
            assert problem.getCode().equals("game_finished");
        }
    }

    private void escape() throws ApiException, IOException {
        String id = games.createGame(
                        new GameRequest().type(GameRequest.TypeEnum.ESCAPE).seed("clients"), null)
                .getId();
        turns.submitProgram(id, 1, 0, new ProgramRequest().move(ProgramRequest.MoveEnum.STAY));
        turns.saveDraft(id, 2, 0, new DraftRequest().source(SCRIPT.getSource()), null);
        Snapshot game = turns.advanceGame(id, null, new AdvanceRequest().count(300));
        assert game.getStatus().equals("finished");
        assert game.getEscape().getVariables().get("big") == (1L << 53) + 1;
        checkRecord(game);
    }

    private void evaluate() throws ApiException {
        EvaluationsApi evaluations = new EvaluationsApi(client);
        var request = new EvaluationRequest()
                .type(EvaluationRequest.TypeEnum.ESCAPE)
                .program(SCRIPT)
                .games(20);
        var summary = evaluations
                .getEvaluation(evaluations.createEvaluation(request, null).getId(), 60)
                .getSummary();
        assert summary.getHistogram().stream().mapToInt(HistogramBin::getCount).sum() == 20;
        request.type(EvaluationRequest.TypeEnum.MINING)
                .program(new ProgramRequest().script("program = [mine, forward]"))
                .opponent(new ProgramRequest().bot("greedy"));
        var duels = evaluations
                .getEvaluation(evaluations.createEvaluation(request, null).getId(), 60)
                .getSummary();
        assert duels.getWins() + duels.getLosses() + duels.getTies() == 20;
    }

    private void step() throws ApiException {
        StepResult begun = step(new StepItemRequest().seed("clients").rules(Map.of("turnLimit", 1)));
        StepResult ended = step(new StepItemRequest()
                .state(begun.getState())
                .addProgramsItem(new ProgramRequest().move(ProgramRequest.MoveEnum.STAY)));
        assert !begun.getFinished() && ended.getFinished();
        assert ended.getPoints().equals(List.of(ended.getEscape().getScore()));
    }

    private StepResult step(StepItemRequest item) throws ApiException {
        var request = new StepsRequest().type(StepsRequest.TypeEnum.ESCAPE).addItemsItem(item);
        return analysis.step(request).getResults().get(0);
    }

    private void contest() throws ApiException, IOException {
        ContestsApi contests = new ContestsApi(client);
        var request = new ContestRequest().name("Clients").type(ContestRequest.TypeEnum.ESCAPE);
        String id = contests.createContest(request, null).getId();
        assert Files.readString(contests.downloadContestStandings(id, null).toPath())
                .contains("rank,name");
    }

    private void checkRecord(Snapshot game) throws ApiException, IOException {
        assert !turns.listTurns(game.getId(), null, 100, null)
                .getItems()
                .get(0)
                .getEvents()
                .isEmpty();
        ReplayRequest replay =
                client.getObjectMapper().convertValue(turns.getReplay(game.getId()), ReplayRequest.class);
        var verdict = analysis.verifyReplay(replay, true, null);
        assert verdict.getValid() : verdict.getDetail();
        assert verdict.getResult().equals(game.getResult());
        Path stream = games.streamGame(game.getId(), 0, null).toPath();
        assert Files.readString(stream).contains("event: end");
    }
}
