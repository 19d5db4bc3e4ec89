import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.AppsApi;
import org.openapitools.client.api.GamesApi;
import org.openapitools.client.api.OperatorApi;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.api.TurnsApi;
import org.openapitools.client.model.AdvanceRequest;
import org.openapitools.client.model.App;
import org.openapitools.client.model.AppChangeRequest;
import org.openapitools.client.model.AppPlayer;
import org.openapitools.client.model.AppRequest;
import org.openapitools.client.model.AppSettingsRequest;
import org.openapitools.client.model.Delivery;
import org.openapitools.client.model.DraftRequest;
import org.openapitools.client.model.FeedEvent;
import org.openapitools.client.model.FeedPage;
import org.openapitools.client.model.GameRequest;
import org.openapitools.client.model.MiningRulesRequest;
import org.openapitools.client.model.MiningSetup;
import org.openapitools.client.model.RenameRequest;
import org.openapitools.client.model.ReplacementRequest;
import org.openapitools.client.model.ResignRequest;
import org.openapitools.client.model.SeatRequest;
import org.openapitools.client.model.Snapshot;
import org.openapitools.client.model.TokenRequest;

/** Runs an app through the generated Java client. .ci/clients runs it with -ea and the service's address. */
final class Host {
    private final String url;
    private final OperatorApi operator;
    private final App made;
    private final ApiClient backend;
    private final AppsApi app;
    private final GamesApi hosted;

    private Host(String url) throws ApiException {
        this.url = url;
        this.operator = new OperatorApi(holderOf(System.getenv("BOTYARD_OPERATOR_KEY")));
        // The service has no such page, so each webhook fails.
        this.made = operator.createApp(new AppRequest().name("Java").webhookUrl(url + "/no-receiver"));
        this.backend = holderOf(made.getApiKey());
        this.app = new AppsApi(backend);
        this.hosted = new GamesApi(backend);
    }

    public static void main(String[] arguments) throws ApiException, IOException, InterruptedException {
        Host host = new Host(arguments[0]);
        host.app.changeMyApp(new AppSettingsRequest().turnEvents(true));
        ApiClient ada = host.user("ada");
        ApiClient bob = host.user("site|b/ö");
        host.rematch(host.duel(ada, bob), ada, bob);
        host.hear();
        host.removeAUser();
        host.operate();
        System.out.println("Java ran an app.");
    }

    private ApiClient holderOf(String bearer) {
        ApiClient client = new ApiClient();
        client.updateBaseUri(url);
        return client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + bearer));
    }

    private ApiClient user(String externalId) throws ApiException {
        AppPlayer player = app.saveAppPlayer(externalId, new RenameRequest().name("User"));
        assert app.getAppPlayer(externalId).equals(player);
        return holderOf(app.issueToken(externalId, new TokenRequest()).getToken());
    }

    private Snapshot duel(ApiClient ada, ApiClient bob) throws ApiException {
        String adaId = new PlayersApi(ada).getMe().getId();
        String bobId = new PlayersApi(bob).getMe().getId();
        GameRequest request = new GameRequest()
                .type(GameRequest.TypeEnum.MINING)
                .seats(List.of(new SeatRequest().player(adaId), new SeatRequest().player(bobId)))
                .mining(new MiningSetup().rules(new MiningRulesRequest().turnSeconds(0)))
                .metadata(Map.of("room", "7"));
        String id = hosted.createGame(request, null).getId();
        var found = hosted.listGames(null, null, null, List.of("room:7"), null, null);
        assert found.getItems().get(0).getId().equals(id);
        DraftRequest unfinished = new DraftRequest().source("loop").editorState("<xml/>");
        assert !new TurnsApi(ada)
                .saveDraft(id, 1, 0, unfinished, null)
                .getErrors()
                .isEmpty();
        assert new TurnsApi(ada).getDraft(id, 1, 0).getEditorState().equals("<xml/>");
        new TurnsApi(backend).advanceGame(id, null, new AdvanceRequest());
        Snapshot finished = new GamesApi(bob).resignGame(id, null, new ResignRequest());
        assert new PlayersApi(backend).getProfile(adaId).getResults().get(0).getWins() == 1;
        return finished;
    }

    private void rematch(Snapshot game, ApiClient ada, ApiClient bob) throws ApiException, IOException {
        String id = new GamesApi(ada).askForRematch(game.getId(), null).getId();
        assert hosted.getRematch(game.getId()).getId().equals(id);
        assert new GamesApi(bob).declineGame(id, null).getResult().getReason().equals("declined");
        List<String> lines = Files.readAllLines(
                hosted.exportGames(game.getCreatedAt(), null, true).toPath());
        assert lines.size() == 2;
        assert backend.getObjectMapper()
                .readValue(lines.get(1), Snapshot.class)
                .getId()
                .equals(id);
    }

    private void hear() throws ApiException, InterruptedException {
        FeedPage page = app.readFeed(null, null, 3);
        List<String> types = page.getItems().stream().map(FeedEvent::getType).toList();
        assert types.equals(List.of("game.started", "turn.finished", "game.finished"));
        assert page.getItems().get(2).getGame().getMetadata().equals(Map.of("room", "7"));
        FeedEvent next = app.readFeed(page.getNextCursor(), 30, null).getItems().get(0);
        assert next.getGame().getResult().getReason().equals("declined");
        List<Delivery> failed;
        while ((failed = app.listFailedDeliveries(null, null).getItems()).isEmpty()) {
            Thread.sleep(100);
        }
        assert failed.get(0).getFailure().contains("404");
        app.resendEvent(failed.get(0).getEventId());
    }

    private void removeAUser() throws ApiException {
        app.revokeTokens("ada");
        app.deleteAppPlayer("ada");
        List<AppPlayer> left = app.listAppPlayers(null, null).getItems();
        assert left.stream().map(AppPlayer::getExternalId).toList().equals(List.of("site|b/ö"));
    }

    private void operate() throws ApiException {
        String id = made.getId();
        operator.changeApp(id, new AppChangeRequest().name("Renamed"));
        assert app.getMyApp().getName().equals("Renamed");
        assert operator.replaceAppKey(id, new ReplacementRequest()).getApiKey().startsWith("bya_");
        App rekeyed = operator.replaceWebhookSecret(id, new ReplacementRequest().overlapSeconds(0));
        assert rekeyed.getWebhookSecret().startsWith("whsec_");
        operator.blockApp(id);
        assert operator.getApp(id).getBlocked();
        operator.unblockApp(id);
        assert operator.listApps(null, null).getItems().stream()
                .anyMatch(listed -> listed.getId().equals(id) && !listed.getBlocked());
        operator.deleteApp(id);
    }
}
