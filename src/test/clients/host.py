"""Runs an app through the generated Python client. .ci/clients runs it, with the service's address."""

import json
import os
import sys
import time

import botyard as api

URL = sys.argv[1]
RULES = api.MiningSetup(rules=api.MiningRulesRequest(turn_seconds=0))


def holder_of(bearer):
    return api.ApiClient(api.Configuration(host=URL, access_token=bearer))


operator = api.OperatorApi(holder_of(os.environ["BOTYARD_OPERATOR_KEY"]))
# The service has no such page, so each webhook fails.
made = operator.create_app(api.AppRequest(name="Python", webhook_url=f"{URL}/no-receiver"))
backend = holder_of(made.api_key)
app, hosted = api.AppsApi(backend), api.GamesApi(backend)


def user(external_id):
    player = app.save_app_player(external_id, api.RenameRequest(name="User"))
    assert app.get_app_player(external_id) == player
    return player.id, holder_of(app.issue_token(external_id).token)


def duel():
    (ada_id, ada), (bob_id, bob) = user("ada"), user("site|b/ö")
    seats = [api.SeatRequest(player=ada_id), api.SeatRequest(player=bob_id)]
    game = hosted.create_game(api.GameRequest(type="mining", seats=seats, mining=RULES, metadata={"room": "7"}))
    assert [found.id for found in hosted.list_games(metadata=["room:7"]).items] == [game.id]
    assert api.TurnsApi(ada).save_draft(game.id, 1, 0, api.DraftRequest(source="loop", editor_state="<xml/>")).errors
    assert api.TurnsApi(ada).get_draft(game.id, 1, 0).editor_state == "<xml/>"
    api.TurnsApi(backend).advance_game(game.id)
    api.GamesApi(bob).resign_game(game.id)
    assert api.PlayersApi(bob).get_profile(ada_id).results[0].wins == 1

    rematch = api.GamesApi(ada).ask_for_rematch(game.id)
    assert hosted.get_rematch(game.id).id == rematch.id
    assert api.GamesApi(bob).decline_game(rematch.id).result.reason == "declined"
    lines = hosted.export_games(since=game.created_at, turns=True).splitlines()
    assert [json.loads(line)["id"] for line in lines] == [game.id, rematch.id]


def hear():
    page = app.read_feed(limit=3)
    assert [event.type for event in page.items] == ["game.started", "turn.finished", "game.finished"]
    assert page.items[2].game.metadata == {"room": "7"}
    assert app.read_feed(cursor=page.next_cursor, wait=30).items[0].game.result.reason == "declined"
    while not (failed := app.list_failed_deliveries().items):
        time.sleep(0.1)
    assert "404" in failed[0].failure
    app.resend_event(failed[0].event_id)


def remove_a_user():
    app.revoke_tokens("ada")
    app.delete_app_player("ada")
    assert [player.external_id for player in app.list_app_players().items] == ["site|b/ö"]


def operate():
    assert operator.change_app(made.id, api.AppChangeRequest(name="Renamed")).name == app.get_my_app().name
    assert operator.replace_app_key(made.id).api_key.startswith("bya_")
    at_once = api.ReplacementRequest(overlap_seconds=0)
    assert operator.replace_webhook_secret(made.id, at_once).webhook_secret.startswith("whsec_")
    operator.block_app(made.id)
    assert operator.get_app(made.id).blocked
    operator.unblock_app(made.id)
    assert [listed.blocked for listed in operator.list_apps().items if listed.id == made.id] == [False]
    operator.delete_app(made.id)


assert app.change_my_app(api.AppSettingsRequest(turn_events=True)).turn_events
duel()
hear()
remove_a_user()
operate()
print("Python ran an app.")
