"""Plays both games through the generated Python client. .ci/clients runs it, with the service's address."""

import sys

import botyard as api

SCRIPT = "big = 9007199254740993\nmove = x_dir"

client = api.ApiClient(api.Configuration(host=sys.argv[1]))
player = api.PlayersApi(client).register_player(api.RegistrationRequest(name="Python"))
client.configuration.access_token = player.api_key
games, turns, analysis = api.GamesApi(client), api.TurnsApi(client), api.AnalysisApi(client)


def check_record(game):
    history = turns.list_turns(game.id, limit=100).items
    assert history[0].events
    replay = api.ReplayRequest.from_json(turns.get_replay(game.id).to_json())
    verdict = analysis.verify_replay(replay, trace=True)
    assert verdict.valid, verdict.detail
    assert verdict.result.reason == game.result.reason
    assert b"event: end" in games.stream_game(game.id, after_turn=0)


def duel():
    seats = [api.SeatRequest(player="me"), api.SeatRequest(bot="greedy")]
    game = games.create_game(api.GameRequest(type="mining", seed="clients", seats=seats))
    assert [waiting.id for waiting in games.get_inbox().items] == [game.id]
    dig = api.BlockRequest(op="loop", times=3, body=[api.ActionRequest(op="mine"), api.ActionRequest(op="forward")])
    program = api.ProgramRequest(blocks=[dig])
    position = api.MiningSetup.from_dict(game.mining.to_dict())
    tried = analysis.try_candidates(api.CandidatesRequest(type="mining", mining=position, candidates=[program]))
    assert tried.results[0].robots[0].x >= 2
    while game.status == "active":
        game = turns.submit_program(game.id, game.turn, 0, program)
    assert game.seats[1].outcome == "won"
    check_record(game)
    try:
        turns.submit_program(game.id, game.turn, 0, api.ProgramRequest(source="left"))
        raise AssertionError("A finished game took a program")
    except api.ApiException as refusal:
        assert (refusal.status, refusal.data.code) == (409, "game_finished")


def escape():
    game = games.create_game(api.GameRequest(type="escape", seed="clients"))
    turns.submit_program(game.id, 1, 0, api.ProgramRequest(move="stay"))
    turns.save_draft(game.id, 2, 0, api.DraftRequest(source=SCRIPT))
    game = turns.advance_game(game.id, advance_request=api.AdvanceRequest(count=300))
    assert game.status == "finished"
    assert game.escape.variables["big"] == 2**53 + 1
    check_record(game)


def evaluate():
    evaluations = api.EvaluationsApi(client)
    request = api.EvaluationRequest(type="escape", program=api.ProgramRequest(source=SCRIPT), games=20)
    summary = evaluations.get_evaluation(evaluations.create_evaluation(request).id, wait=60).summary
    assert sum(bar.count for bar in summary.histogram) == 20
    script, greedy = api.ProgramRequest(script="program = [mine, forward]"), api.ProgramRequest(bot="greedy")
    request = api.EvaluationRequest(type="mining", program=script, opponent=greedy, games=20)
    duels = evaluations.get_evaluation(evaluations.create_evaluation(request).id, wait=60).summary
    assert duels.wins + duels.losses + duels.ties == 20


def step():
    def send(item):
        return analysis.step(api.StepsRequest(type="escape", items=[item])).results[0]

    begun = send(api.StepItemRequest(seed="clients", rules={"turnLimit": 1}))
    ended = send(api.StepItemRequest(state=begun.state, programs=[api.ProgramRequest(move="stay")]))
    assert (begun.finished, ended.finished, ended.points) == (False, True, [ended.escape.score])


duel()
escape()
evaluate()
step()
assert [kind.type for kind in games.list_game_types().items] == ["mining", "escape"]
competition = api.CompetitionApi(client)
assert competition.find_match(api.MatchRequest(type="mining")).status == "waiting"
competition.withdraw_from_matchmaking()
competition.enter_arena(api.DuelScriptRequest(script="program = [[3, mine, forward], right]"))
assert competition.get_arena_entry(wait=60).opponents[0].bot == "idle"
assert competition.get_arena_sample("greedy", game=1).turns[0].seats[1].program.blocks
assert player.id in [row.player.id for row in competition.list_arena().items if row.player]
print("Python played both games.")
