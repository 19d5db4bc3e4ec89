openapi: 3.0.3
info:
  title: Botyard
  version: 1.0.0
  description: |
    A game engine for two robot-programming games: **Mining Duel** (two players, coding blocks, timed turns) and
    **Factory Escape** (one player, a Little Python script with sensors).

    Register with `POST /v1/players` and send the key as a bearer token. Watching needs no key. A change is answered
    only once it is on disk.

    - A member with no value is left out of answers. In requests, `null` counts as absent, and so does `[]` for an
      unused `blocks` or `body`. Requests may write enum values in any letter case. An unknown member is a 422.
    - Answers may gain members, and their words (types, reasons, kinds, codes) may gain values. Ignore what you do
      not know.
    - Every error is a problem document (RFC 9457) with a stable `code`. A request refused with a 4xx changes nothing.
servers:
  - url: /
    description: The server that serves this contract
tags:
  - name: Players
    description: Registration and API keys.
  - name: Games
    description: Creating, finding, watching and ending games.
  - name: Turns
    description: Drafts, submissions and history.
  - name: Analysis
    description: Trying programs without storing anything.
security:
  - apiKey: []

paths:
  /v1/players:
    post:
      operationId: registerPlayer
      tags: [Players]
      summary: Register a player
      description: The key is shown this once and stored only as a hash, so an `Idempotency-Key` has no effect here.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RegistrationRequest'}
            example: {name: Digger}
      responses:
        '201':
          description: The new player and their key.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Registration'}
              example:
                id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21
                name: Digger
                apiKey: by_0000000000000000000000000000000000000000000000000000000000000000
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/players/me:
    get:
      operationId: getMe
      tags: [Players]
      summary: Get the caller
      description: The player whose key this is.
      responses:
        '200':
          description: The caller.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
              example: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/game-types:
    get:
      operationId: listGameTypes
      tags: [Games]
      summary: List the types of game
      description: Each type's rules with defaults and ranges, its blocks or sensors, house bots and limits.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: The types.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameTypePage'}
              example:
                items:
                  - type: mining
                    name: Mining Duel
                    seats: 2
                    rules:
                      - {name: turnLimit, kind: integer, default: 10, min: 1, max: 100, description: Turns in a game.}
                    houseBots: [idle, greedy]
                    blocks: [{name: forward, description: Moves one tile ahead.}]
                    sensors: []
                    moves: []
                    limits: {blocks: 200, boardSide: 64, loopTimes: 10, sourceBytes: 65536}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games:
    post:
      operationId: createGame
      tags: [Games]
      summary: Create a game
      description: >-
        The caller becomes the host. The game is `waiting` until its seats are full, then `active`. To start from a
        position, paste in a running game's `mining` or `escape` member with its `turn`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameRequest'}
            examples:
              againstHouseBot:
                summary: An untimed duel against a house bot
                value:
                  type: mining
                  seats: [{player: me}, {bot: greedy}]
                  mining: {rules: {turnSeconds: 0}}
              withScript:
                summary: An escape game with its script
                value:
                  type: escape
                  seats: [{player: me, program: {source: move = x_dir}}]
      responses:
        '201':
          description: The new game.
          headers:
            Location:
              description: The game's path.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Snapshot'}
              examples:
                mining: {$ref: '#/components/examples/MiningSnapshot'}
                escape: {$ref: '#/components/examples/EscapeSnapshot'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: listGames
      tags: [Games]
      summary: List games
      description: >-
        Public games, and those that the caller hosts, sits in or is invited to, newest first. `status=waiting` is
        the lobby.
      security: [{}, {apiKey: []}]
      parameters:
        - name: type
          in: query
          description: Only games of this type.
          schema: {type: string, enum: [mining, escape]}
        - name: status
          in: query
          description: Only games in this state.
          schema: {type: string, enum: [waiting, active, finished]}
        - name: player
          in: query
          description: Only games with a seat held by or reserved for this player, given by id or as `me`.
          schema: {type: string}
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of summaries.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GamePage'}
              example:
                items:
                  - id: 3f2b8c9e-1d7a-4e55-8b1c-6a9e2d4f7c10
                    type: mining
                    status: waiting
                    version: 1
                    turn: 1
                    visibility: public
                    custom: false
                    rated: false
                    createdAt: '2026-01-01T09:55:00Z'
                    yourSeats: []
                    seats:
                      - seat: 0
                        player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
                        score: 0
                        submitted: false
                      - {seat: 1, score: 0, submitted: false}
                nextCursor: Z2FtZXM6NDE
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}:
    parameters:
      - $ref: '#/components/parameters/GameId'
    get:
      operationId: getGame
      tags: [Games]
      summary: Get a game, or wait for it to change
      description: >-
        With `afterVersion` and `wait`, the answer is held until `version` passes `afterVersion`, the game is over,
        the time is up or the server is stopping. It is the present snapshot in each case.
      security: [{}, {apiKey: []}]
      parameters:
        - name: afterVersion
          in: query
          description: The `version` that the caller has already seen.
          schema: {type: integer, format: int64, minimum: 0}
        - name: wait
          in: query
          description: The most seconds to hold the answer.
          schema: {type: integer, format: int32, minimum: 0, maximum: 60, default: 0}
        - name: If-None-Match
          in: header
          description: An `ETag` from an earlier answer.
          schema: {type: string}
      responses:
        '200':
          description: The game as the caller may see it.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Snapshot'}
              examples:
                mining: {$ref: '#/components/examples/MiningSnapshot'}
                escape: {$ref: '#/components/examples/EscapeSnapshot'}
        '304':
          description: Nothing but `serverTime` differs from the answer with this `ETag`.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/join:
    parameters:
      - $ref: '#/components/parameters/GameId'
    post:
      operationId: joinGame
      tags: [Games]
      summary: Take a seat
      description: >-
        Takes the seat that is reserved for the caller, or else the first open one. A caller who is already seated
        just gets the snapshot. Otherwise the answer is 409 `game_full`, or `game_finished`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/GameNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/advance:
    parameters:
      - $ref: '#/components/parameters/GameId'
    post:
      operationId: advanceGame
      tags: [Turns]
      summary: Close turns with the drafts
      description: >-
        For a player who holds every seat that is not a house bot's, and for the host of an untimed game who holds no
        seat. Any other player or host gets 409 `turn_open`, and a stranger 403. With `turn`, the request gets a
        submission's 409s unless that is the open turn, which makes a retry safe.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AdvanceRequest'}
            example: {turn: 1, count: 300}
      responses:
        '200': {$ref: '#/components/responses/GameNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/resign:
    parameters:
      - $ref: '#/components/parameters/GameId'
    post:
      operationId: resignGame
      tags: [Games]
      summary: Resign or cancel
      description: >-
        An active game ends `resigned`, and in a duel the other seat wins. A waiting game ends `cancelled`, which its
        host may also ask for.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ResignRequest'}
            example: {seat: 0}
      responses:
        '200': {$ref: '#/components/responses/GameNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/turns:
    parameters:
      - $ref: '#/components/parameters/GameId'
    get:
      operationId: listTurns
      tags: [Turns]
      summary: List finished turns
      description: Oldest first. A page ends early at about 1 MiB.
      security: [{}, {apiKey: []}]
      parameters:
        - name: afterTurn
          in: query
          description: Only turns after this one.
          schema: {type: integer, format: int32, minimum: 0}
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of turns.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TurnPage'}
              example: {items: []}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/turns/{turn}:
    parameters:
      - $ref: '#/components/parameters/GameId'
      - $ref: '#/components/parameters/TurnNumber'
    get:
      operationId: getTurn
      tags: [Turns]
      summary: Get a finished turn
      description: Turn 0 is the starting position. A turn that has not run is a 404.
      security: [{}, {apiKey: []}]
      responses:
        '200':
          description: The turn, with the position after it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Turn'}
              examples:
                mining: {$ref: '#/components/examples/MiningTurn'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/turns/{turn}/drafts/{seat}:
    parameters:
      - $ref: '#/components/parameters/GameId'
      - $ref: '#/components/parameters/TurnNumber'
      - $ref: '#/components/parameters/SeatNumber'
    put:
      operationId: saveDraft
      tags: [Turns]
      summary: Save the coding panel
      description: >-
        The draft is played if the turn closes before the seat submits. An invalid program gets 422 `invalid_program`
        and the last draft stays. One that is only over the budget is saved, with a warning. A submission's 409s
        apply. Saving does not change `version`.
      parameters:
        - name: revision
          in: query
          description: >-
            The client's own count of its saves in this turn. A save with a lower number than the stored one is
            ignored, so requests that overtake each other do no harm.
          schema: {type: integer, format: int64, minimum: 0}
      requestBody: {$ref: '#/components/requestBodies/ProgramBody'}
      responses:
        '200': {$ref: '#/components/responses/DraftNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: getDraft
      tags: [Turns]
      summary: Read the coding panel
      description: For the seat's owner, and for the snapshot's `turn` only. Another turn gets a submission's 409s.
      responses:
        '200': {$ref: '#/components/responses/DraftNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/turns/{turn}/programs/{seat}:
    parameters:
      - $ref: '#/components/parameters/GameId'
      - $ref: '#/components/parameters/TurnNumber'
      - $ref: '#/components/parameters/SeatNumber'
    put:
      operationId: submitProgram
      tags: [Turns]
      summary: Submit a program
      description: >-
        A submission is final, and the last seat's runs the turn. The same program again gets 200, even after the turn
        or the game has ended, so a retry is safe. Otherwise the 409s are, in this order: `game_not_started`,
        `game_finished`, `turn_closed`, `turn_not_open`, `already_submitted`. In Factory Escape a script plays one
        turn and stays as the draft; a `move` plays one turn and leaves the draft and the variables alone.
      requestBody: {$ref: '#/components/requestBodies/ProgramBody'}
      responses:
        '200': {$ref: '#/components/responses/GameNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: getSubmission
      tags: [Turns]
      summary: Read a submission back
      description: For the seat's owner. It is a 404 if the seat submitted nothing in that turn.
      responses:
        '200':
          description: The program as it was sent.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Submission'}
              example: {program: {source: forward; mine}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/programs/check:
    post:
      operationId: checkProgram
      tags: [Analysis]
      summary: Check a program
      description: A program is valid when a submission of it would be accepted under the given rules.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CheckRequest'}
            example: {type: escape, program: {source: move = North}}
      responses:
        '200':
          description: The verdict, also when the program is invalid.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verdict'}
              example:
                valid: true
                errors: []
                warnings:
                  - pointer: /program/source
                    code: never_set
                    detail: '`North` is never set, so it is 0. Did you mean `north`?'
                    line: 1
                    column: 8
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/simulations:
    post:
      operationId: simulate
      tags: [Analysis]
      summary: Play turns without storing them
      description: >-
        Plays the same programs in each of `count` turns, from the given position or the seed's own start. On a given
        board, a chest that `chests` does not list is empty. A trace that would pass 8 MiB is a 422.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SimulationRequest'}
            example: {type: escape, seed: s, count: 300, programs: [{source: move = x_dir}]}
      responses:
        '200':
          description: The game after the last turn, as an owner sees it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Simulation'}
              example:
                type: mining
                status: active
                turn: 2
                seed: s
                seats:
                  - {seat: 0, score: 20, submitted: false}
                  - {seat: 1, score: 0, submitted: false}
                mining:
                  rules: {turnLimit: 10, pointLimit: 100, turnSeconds: 60, playbackSeconds: 0, blockBudget: 6,
                    startEnergy: 100, rechargeEnergy: 20, moveCost: 5, rotateCost: 3, mineCost: 10, placeCost: 7,
                    batteryEnergy: 50, effectMovements: 10, powerDowns: false}
                  firstSeat: 1
                  board: ['..#g', '?.~.']
                  robots:
                    - {x: 0, 'y': 0, facing: east, energy: 110, score: 20, effects: []}
                    - {x: 3, 'y': 1, facing: west, energy: 120, score: 0, effects: []}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

components:
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: The `apiKey` from `POST /v1/players`. A wrong key is a 401 on every route.

  parameters:
    GameId:
      name: id
      in: path
      required: true
      description: The game's id.
      schema: {type: string}
    TurnNumber:
      name: turn
      in: path
      required: true
      description: The turn, from 1.
      schema: {type: integer, format: int32, minimum: 0}
    SeatNumber:
      name: seat
      in: path
      required: true
      description: The seat, from 0.
      schema: {type: integer, format: int32, minimum: 0}
    Limit:
      name: limit
      in: query
      description: The most items on a page.
      schema: {type: integer, format: int32, minimum: 1, maximum: 100, default: 20}
    Cursor:
      name: cursor
      in: query
      description: The `nextCursor` of the page before.
      schema: {type: string}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Any ASCII text, kept per player for 24 hours. The same request again gets the first answer, and another
        request under this key gets 422 `idempotency_key_reused`. A refused request does not use up its key.
      schema: {type: string, minLength: 1, maxLength: 255}

  headers:
    ETag:
      description: A weak tag of this version as this viewer sees it.
      required: true
      schema: {type: string}
    RetryAfter:
      description: Seconds to wait before sending the request again.
      required: true
      schema: {type: integer, format: int32}

  requestBodies:
    ProgramBody:
      required: true
      description: >-
        A program, or its bare source as plain text: in the declared charset, else as its byte-order mark says, else
        UTF-8, else Windows-1252.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/ProgramRequest'}
          examples:
            blocks:
              summary: Mining Duel, as blocks
              value:
                blocks:
                  - {op: forward}
                  - {op: loop, times: 3, body: [{op: mine}, {op: forward}]}
            text:
              summary: Mining Duel, as text
              value: {source: 'forward; loop 3 { mine; forward }'}
            script:
              summary: Factory Escape, a script
              value: {source: move = x_dir}
            move:
              summary: Factory Escape, one move
              value: {move: northeast}
        text/plain:
          schema: {type: string}
          example: 'forward; loop 3 { mine; forward }'

  responses:
    GameNow:
      description: The game after the request, as the caller may see it.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Snapshot'}
          examples:
            mining: {$ref: '#/components/examples/MiningSnapshot'}
            escape: {$ref: '#/components/examples/EscapeSnapshot'}
    DraftNow:
      description: What is in the coding panel now.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Draft'}
          example: {program: {source: forward; mine}, cost: 2, warnings: [], revision: 5, saved: true}
    Unreadable:
      description: 'The request cannot be read: `malformed_json`, `bad_encoding`, `bad_url` or `bad_request`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Bad Request
            status: 400
            code: malformed_json
            detail: 'The body cannot be read as JSON: it holds only white space.'
    Unauthenticated:
      description: The key is missing (`key_required`) or wrong (`invalid_key`).
      headers:
        WWW-Authenticate:
          description: Always `Bearer`.
          required: true
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Unauthorized
            status: 401
            code: invalid_key
            detail: No player has this API key. POST /v1/players gives one.
    Forbidden:
      description: The caller is not in this game (`not_a_player`), or the seat is another's (`not_your_seat`).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Forbidden
            status: 403
            code: not_your_seat
            detail: Seat 1 is not yours.
    NotFound:
      description: >-
        The path names nothing: `game_not_found`, `turn_not_found`, `seat_not_found`, `program_not_found` or
        `route_not_found`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Not Found
            status: 404
            code: game_not_found
            detail: There is no game with this id.
    Conflict:
      description: >-
        The request is wrong for the game's present state: `game_not_started`, `game_finished`, `turn_closed` (an
        earlier turn, or the deadline has passed), `turn_not_open` (a later one), `already_submitted`, `game_full` or
        `turn_open` (another player may still be writing).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Conflict
            status: 409
            code: turn_closed
            detail: Turn 2 is over. The open turn is 3.
    TooLarge:
      description: The body is over 4 MiB (`body_too_large`).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Request Entity Too Large
            status: 413
            code: body_too_large
            detail: A request body may be at most 4 MiB.
    UnsupportedMediaType:
      description: The route does not take this `Content-Type` or charset (`unsupported_media_type`).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Unsupported Media Type
            status: 415
            code: unsupported_media_type
            detail: The body was sent as `application/xml`. Set Content-Type to `application/json`.
    Invalid:
      description: >-
        The request is readable but invalid: `invalid_request` or `invalid_program`, each with `errors`, or
        `idempotency_key_reused`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Unprocessable Entity
            status: 422
            code: invalid_request
            detail: There is no member `turnLimt`. Did you mean `turnLimit`?
            errors:
              - pointer: /mining/rules/turnLimt
                code: unknown_member
                detail: There is no member `turnLimt`. Did you mean `turnLimit`?
    TooManyRequests:
      description: The caller is over a rate limit, of the server or of a gateway in front of it.
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Too Many Requests
            status: 429
            code: rate_limited
            detail: Too many requests. Send this one again shortly.
    Unavailable:
      description: >-
        The server cannot answer now (`busy` or `database_unavailable`). A change may have been stored just before the
        database went away, so repeat the same request, with its `Idempotency-Key` if it is a POST.
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Service Unavailable
            status: 503
            code: database_unavailable
            detail: The database is not answering. Send the same request again shortly.
    OtherProblem:
      description: >-
        Any other error: 405 `method_not_allowed`, 414 `url_too_long`, 431 `headers_too_large` or 500
        `internal_error`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Method Not Allowed
            status: 405
            code: method_not_allowed
            detail: This route takes GET, not DELETE.

  examples:
    MiningSnapshot:
      summary: A duel in its second turn
      value:
        id: 3f2b8c9e-1d7a-4e55-8b1c-6a9e2d4f7c10
        type: mining
        status: active
        version: 2
        turn: 2
        visibility: public
        custom: true
        rated: false
        createdAt: '2026-01-01T09:58:30Z'
        deadline: '2026-01-01T10:00:00Z'
        serverTime: '2026-01-01T09:59:12.250Z'
        expiresAt: '2026-01-08T09:59:00Z'
        yourSeats: [0]
        seats:
          - seat: 0
            player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
            score: 20
            submitted: false
          - {seat: 1, bot: idle, score: 0, submitted: false}
        mining:
          rules: {turnLimit: 10, pointLimit: 100, turnSeconds: 60, playbackSeconds: 0, blockBudget: 6,
            startEnergy: 100, rechargeEnergy: 20, moveCost: 5, rotateCost: 3, mineCost: 10, placeCost: 7,
            batteryEnergy: 50, effectMovements: 10, powerDowns: false}
          firstSeat: 1
          board: ['..#g', '?.~.']
          robots:
            - {x: 0, 'y': 0, facing: east, energy: 110, score: 20, effects: []}
            - {x: 3, 'y': 1, facing: west, energy: 120, score: 0, effects: []}
    EscapeSnapshot:
      summary: An escape game that a script's error ended, as its owner sees it
      value:
        id: 9c41d7a2-6e03-4b8f-a2c5-1f7b3e9d5a64
        type: escape
        status: finished
        version: 3
        turn: 2
        visibility: public
        custom: true
        rated: false
        createdAt: '2026-01-01T09:58:30Z'
        serverTime: '2026-01-01T09:59:12.250Z'
        seed: s
        yourSeats: [0]
        seats:
          - seat: 0
            player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
            score: 1
            submitted: false
        result:
          reason: script_error
          error: {pointer: /source, code: division_by_zero, detail: This divides by zero., line: 3, column: 5}
        escape:
          rules: {width: 60, height: 30, wrap: true, robotsPerLevel: 4, turnLimit: 300, crashScoring: per_robot}
          level: 1
          score: 1
          player: {x: 3, 'y': 9}
          stairs: {x: 50, 'y': 4}
          robots: [{x: 7, 'y': 9}]
          heaps: []
          sensors: {x_dir: 97, y_dir: 119, sense_n: 0, sense_s: 0, sense_e: 4, sense_w: 0, sense_ne: 0, sense_nw: 0,
            sense_se: 0, sense_sw: 0, junk_n: 0, junk_s: 0, junk_e: 0, junk_w: 0, junk_ne: 0, junk_nw: 0, junk_se: 0,
            junk_sw: 0, level: 1, numbots: 1}
          variables: {move: 97, jump: 3}
          arrays: {seen: '[1, [2, 3]]'}
          operationsUsed: 24
    MiningTurn:
      summary: A turn in which seat 0 mines gold
      value:
        turn: 1
        seats:
          - {seat: 0, origin: submitted, program: {blocks: [{op: mine, id: b7}]}, score: 20}
          - {seat: 1, origin: bot, program: {blocks: []}, score: 0}
        events:
          - {kind: mined, tick: 0, seat: 0, blockPath: /blocks/0, blockId: b7, at: {x: 1, 'y': 0}, points: 20,
            energy: 90, score: 20}
          - {kind: recharged, seat: 0, amount: 20, energy: 110, score: 20}
          - {kind: recharged, seat: 1, amount: 20, energy: 120, score: 0}
        mining:
          rules: {turnLimit: 10, pointLimit: 100, turnSeconds: 60, playbackSeconds: 0, blockBudget: 6,
            startEnergy: 100, rechargeEnergy: 20, moveCost: 5, rotateCost: 3, mineCost: 10, placeCost: 7,
            batteryEnergy: 50, effectMovements: 10, powerDowns: false}
          firstSeat: 1
          board: ['..#g', '?.~.']
          robots:
            - {x: 0, 'y': 0, facing: east, energy: 110, score: 20, effects: []}
            - {x: 3, 'y': 1, facing: west, energy: 120, score: 0, effects: []}

  schemas:
    # Requests

    RegistrationRequest:
      type: object
      description: A new player.
      required: [name]
      additionalProperties: false
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: Not blank, with no control characters. It need not be unique.

    GameRequest:
      type: object
      description: A new game. It carries at most the member that `type` names.
      required: [type]
      additionalProperties: false
      properties:
        type:
          type: string
          enum: [mining, escape]
          description: The type of game.
        seed:
          type: string
          nullable: true
          minLength: 1
          maxLength: 200
          description: Decides all chance. By default the server makes one from 128 secure random bits.
        turn:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 3000
          description: The turn to start in, up to `turnLimit`. The default is 1.
        visibility:
          type: string
          enum: [public, unlisted]
          description: An unlisted game is seen by whoever has its id. The default is `public`.
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatRequest'}
          nullable: true
          minItems: 1
          maxItems: 2
          description: One per seat. The default is the caller in seat 0, and any other seat open.
        mining: {$ref: '#/components/schemas/MiningSetup'}
        escape: {$ref: '#/components/schemas/EscapeSetup'}

    SeatRequest:
      type: object
      description: A player's seat, a house bot's, or with no member an open one. Only the caller's may bring a draft.
      additionalProperties: false
      properties:
        player:
          type: string
          nullable: true
          description: '`me`, or the id of the player for whom the seat is reserved.'
        bot:
          type: string
          nullable: true
          description: 'A house bot: `idle` or `greedy`.'
        program: {$ref: '#/components/schemas/ProgramRequest'}

    AdvanceRequest:
      type: object
      description: Which turns to close.
      additionalProperties: false
      properties:
        turn:
          type: integer
          format: int32
          nullable: true
          description: The turn that the caller believes is open.
        count:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 3000
          description: How many turns to play, unless the game ends first. The default is 1.

    ResignRequest:
      type: object
      description: Who resigns.
      additionalProperties: false
      properties:
        seat:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 1
          description: Needed only when the caller holds both seats.

    CheckRequest:
      type: object
      description: A program to check. Only the `rules` of the game's member are used.
      required: [type, program]
      additionalProperties: false
      properties:
        type:
          type: string
          enum: [mining, escape]
          description: The type of game.
        program: {$ref: '#/components/schemas/ProgramRequest'}
        mining: {$ref: '#/components/schemas/MiningSetup'}
        escape: {$ref: '#/components/schemas/EscapeSetup'}

    SimulationRequest:
      type: object
      description: Turns to play without a stored game.
      required: [type, programs]
      additionalProperties: false
      properties:
        type:
          type: string
          enum: [mining, escape]
          description: The type of game.
        seed:
          type: string
          nullable: true
          minLength: 1
          maxLength: 200
          description: Decides all chance. By default the server makes one, and answers with it.
        turn:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 3000
          description: The turn to start in, up to `turnLimit`. The default is 1.
        count:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 3000
          description: How many turns to play, unless the game ends first. The default is 1.
        trace:
          type: boolean
          nullable: true
          description: Whether to answer with every turn.
        programs:
          type: array
          items: {$ref: '#/components/schemas/ProgramRequest'}
          minItems: 1
          maxItems: 2
          description: One per seat, played in every turn.
        mining: {$ref: '#/components/schemas/MiningSetup'}
        escape: {$ref: '#/components/schemas/EscapeSetup'}

    ProgramRequest:
      type: object
      nullable: true
      description: Exactly one of the members. Mining Duel takes `blocks` or `source`, Factory Escape `source` or `move`.
      additionalProperties: false
      properties:
        blocks:
          type: array
          items: {$ref: '#/components/schemas/BlockRequest'}
          nullable: true
          description: At most 200 blocks, loops and their bodies included.
        source:
          type: string
          nullable: true
          description: Blocks as text, or a Little Python script; at most 64 KiB.
        move:
          type: string
          enum: [north, northeast, east, southeast, south, southwest, west, northwest, teleport, stay]
          description: One move.

    BlockRequest:
      type: object
      description: An action, which costs 1, or a loop, which costs the blocks in it whatever its count.
      required: [op]
      additionalProperties: false
      properties:
        op:
          type: string
          enum: [forward, backward, left, right, mine, place, loop]
          description: What the block does.
        times:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 10
          description: 'For a loop only: how often it runs. The default is 1.'
        body:
          type: array
          items: {$ref: '#/components/schemas/ActionRequest'}
          nullable: true
          description: 'For a loop only: what it repeats.'
        id:
          type: string
          nullable: true
          maxLength: 200
          description: The client's own id, which this block's events and errors repeat.

    ActionRequest:
      type: object
      description: A block inside a loop, where no loop may be.
      required: [op]
      additionalProperties: false
      properties:
        op:
          type: string
          enum: [forward, backward, left, right, mine, place]
          description: What the block does.
        id:
          type: string
          nullable: true
          maxLength: 200
          description: The client's own id, which this block's events and errors repeat.

    CellRequest:
      type: object
      nullable: true
      description: A place on the floor.
      required: [x, 'y']
      additionalProperties: false
      properties:
        x:
          type: integer
          format: int32
          minimum: 0
          description: Grows east from 0.
        'y':
          type: integer
          format: int32
          minimum: 0
          description: Grows south from 0.

    MiningSetup:
      type: object
      nullable: true
      description: Rules and a position for Mining Duel. Whatever is left out comes from the defaults and the seed.
      additionalProperties: false
      properties:
        rules: {$ref: '#/components/schemas/MiningRulesRequest'}
        firstSeat:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 1
          description: The seat that acts first in each tick of the open turn.
        board:
          type: array
          items: {type: string}
          nullable: true
          minItems: 1
          maxItems: 64
          description: Rows of equal length, at most 64, in the snapshot's tiles. It needs `robots`.
        robots:
          type: array
          items: {$ref: '#/components/schemas/RobotRequest'}
          nullable: true
          minItems: 2
          maxItems: 2
          description: One per seat, each on an empty tile of its own.
        chests:
          type: array
          items: {$ref: '#/components/schemas/ChestRequest'}
          nullable: true
          description: What some of the board's chests hold.

    MiningRulesRequest:
      type: object
      nullable: true
      description: The rules that a duel may set.
      additionalProperties: false
      properties:
        turnLimit:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 100
          default: 10
          description: Turns in a game.
        pointLimit:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 10000
          default: 100
          description: The score that wins at once.
        turnSeconds:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 86400
          default: 60
          description: The length of a coding phase; 0 is untimed.
        playbackSeconds:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 60
          default: 0
          description: Added to each phase after the first, for front ends that animate the last turn.
        blockBudget:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 100
          default: 6
          description: The most that one turn's program may cost.
        startEnergy:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 10000
          default: 100
          description: Energy at the start.
        rechargeEnergy:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 10000
          default: 20
          description: Added to both robots as each later turn opens.
        moveCost:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 1000
          default: 5
          description: Energy to move one tile.
        rotateCost:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 1000
          default: 3
          description: Energy to turn.
        mineCost:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 1000
          default: 10
          description: Energy to mine.
        placeCost:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 1000
          default: 7
          description: Energy to place a rock.
        batteryEnergy:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 10000
          default: 50
          description: What a battery pack gives and a leak takes.
        effectMovements:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 1000
          default: 10
          description: Movements that a boost, drag or jam lasts.
        powerDowns:
          type: boolean
          nullable: true
          default: false
          description: Whether chests may also hold power-downs.

    RobotRequest:
      type: object
      description: A robot to start with.
      required: [x, 'y', facing]
      additionalProperties: false
      properties:
        x:
          type: integer
          format: int32
          minimum: 0
          maximum: 63
          description: Grows east from 0.
        'y':
          type: integer
          format: int32
          minimum: 0
          maximum: 63
          description: Grows south from 0.
        facing:
          type: string
          enum: [north, east, south, west]
          description: Where it looks.
        energy:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 1000000000
          description: The default is `startEnergy`.
        score:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 9999
          description: Below `pointLimit`. The default is 0.
        effects:
          type: array
          items: {$ref: '#/components/schemas/EffectRequest'}
          nullable: true
          description: At most one movement effect and one mining effect.

    EffectRequest:
      type: object
      description: An effect that a robot starts with.
      required: [kind, movementsLeft]
      additionalProperties: false
      properties:
        kind:
          type: string
          enum: [movement_boost, mining_boost, movement_drag, mining_jam]
          description: A boost makes its actions free; a drag or jam doubles their cost.
        movementsLeft:
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          description: How many more movements it lasts.

    ChestRequest:
      type: object
      description: What the chest on a `?` tile holds.
      required: [x, 'y', contents]
      additionalProperties: false
      properties:
        x:
          type: integer
          format: int32
          minimum: 0
          maximum: 63
          description: Grows east from 0.
        'y':
          type: integer
          format: int32
          minimum: 0
          maximum: 63
          description: Grows south from 0.
        contents:
          type: string
          enum: [battery_pack, movement_boost, mining_boost, battery_leak, movement_drag, mining_jam]
          description: Any kind, whatever `powerDowns` says.

    EscapeSetup:
      type: object
      nullable: true
      description: >-
        Rules and a position for Factory Escape. A position names `player` and `stairs`, and its cells are on the floor
        and all different. Without one, the seed lays out level 1.
      additionalProperties: false
      properties:
        rules: {$ref: '#/components/schemas/EscapeRulesRequest'}
        level:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 10000
          description: The default is 1.
        score:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 1000000000
          description: The default is 0.
        player: {$ref: '#/components/schemas/CellRequest'}
        stairs: {$ref: '#/components/schemas/CellRequest'}
        robots:
          type: array
          items: {$ref: '#/components/schemas/CellRequest'}
          nullable: true
          description: The default is none.
        heaps:
          type: array
          items: {$ref: '#/components/schemas/CellRequest'}
          nullable: true
          description: The default is none.
        variables:
          type: object
          additionalProperties: {type: integer, format: int64}
          nullable: true
          description: The script's integer globals.
        arrays:
          type: object
          additionalProperties: {type: string}
          nullable: true
          description: The script's other globals, each as JSON text.
        sensors:
          type: object
          additionalProperties: {type: integer, format: int32}
          nullable: true
          description: Ignored, so that a snapshot's member can be pasted in.
        operationsUsed:
          type: integer
          format: int64
          nullable: true
          description: Ignored, so that a snapshot's member can be pasted in.

    EscapeRulesRequest:
      type: object
      nullable: true
      description: The rules that an escape game may set.
      additionalProperties: false
      properties:
        width:
          type: integer
          format: int32
          nullable: true
          minimum: 5
          maximum: 200
          default: 60
          description: The floor's width.
        height:
          type: integer
          format: int32
          nullable: true
          minimum: 5
          maximum: 200
          default: 30
          description: The floor's height.
        wrap:
          type: boolean
          nullable: true
          default: true
          description: Whether opposite edges join. If not, a move off the floor is no move.
        robotsPerLevel:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 100
          default: 4
          description: Level L starts with L times this many robots, on at most half the cells.
        turnLimit:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 3000
          default: 300
          description: Turns in a game.
        crashScoring:
          type: string
          enum: [per_robot, per_collision]
          default: per_robot
          description: '`per_robot` scores every robot that crashes; `per_collision` not the one that was run into.'

    # Answers

    Problem:
      type: object
      description: An error, as RFC 9457 describes.
      required: [title, status, code, detail]
      properties:
        title:
          type: string
          description: The status's usual phrase.
        status:
          type: integer
          format: int32
          description: The HTTP status.
        code:
          type: string
          description: A stable word for the cause. Each response lists today's.
        detail:
          type: string
          description: The cause in a sentence, whose wording may change.
        errors:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: For invalid input, each fault that was found, up to 50.

    Message:
      type: object
      description: An error or a warning about something that a user wrote.
      required: [pointer, code, detail]
      properties:
        pointer:
          type: string
          description: The JSON Pointer of the value in the request's body. Bare source text is `/source`.
        parameter:
          type: string
          description: The query parameter or header that is meant. The pointer is then empty.
        code:
          type: string
          description: >-
            A stable word for the kind of fault, such as `unknown_member`, `out_of_range` or `over_budget`.
        detail:
          type: string
          description: A sentence that says what is wrong and what to do.
        line:
          type: integer
          format: int32
          description: The line in source text, from 1.
        column:
          type: integer
          format: int32
          description: The column in source text, from 1, in code points.
        blockId:
          type: string
          description: The client's own id of the block that is meant.

    Registration:
      type: object
      description: A new player with their key.
      required: [id, name, apiKey]
      properties:
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: The name as it was sent.
        apiKey:
          type: string
          description: The bearer token. It cannot be shown again.

    Player:
      type: object
      description: A player as anyone may see them.
      required: [id]
      properties:
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: Left out once the account is deleted. It is any text, so show it as text.

    GameTypePage:
      type: object
      description: A page of game types.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/GameType'}
          description: The types.
        nextCursor:
          type: string
          description: Present when there is another page.

    GameType:
      type: object
      description: What a front end needs to offer a game.
      required: [type, name, seats, rules, houseBots, blocks, sensors, moves, limits]
      properties:
        type:
          type: string
          description: '`mining` or `escape`.'
        name:
          type: string
          description: The game's title.
        seats:
          type: integer
          format: int32
          description: How many seats a game has.
        rules:
          type: array
          items: {$ref: '#/components/schemas/RuleDescription'}
          description: The rules that a game may set.
        houseBots:
          type: array
          items: {type: string}
          description: The names that a seat's `bot` takes.
        blocks:
          type: array
          items: {$ref: '#/components/schemas/Term'}
          description: The coding blocks, if the game has any.
        sensors:
          type: array
          items: {$ref: '#/components/schemas/Term'}
          description: What scripts can read, if the game has scripts.
        moves:
          type: array
          items: {$ref: '#/components/schemas/MoveDescription'}
          description: The moves, if a program can be one move.
        limits:
          type: object
          additionalProperties: {type: integer, format: int64}
          description: The limits on programs and boards, by name.

    RuleDescription:
      type: object
      description: One rule that a game may set.
      required: [name, kind, default, description]
      properties:
        name:
          type: string
          description: Its member in `rules`.
        kind:
          type: string
          description: '`integer`, `boolean` or `choice`.'
        default:
          description: The value that it has unless set, of the type that `kind` says.
        min:
          type: integer
          format: int32
          description: An integer's lowest value.
        max:
          type: integer
          format: int32
          description: An integer's highest value.
        choices:
          type: array
          items: {type: string}
          description: A choice's values.
        description:
          type: string
          description: What it means.

    Term:
      type: object
      description: A block or a sensor.
      required: [name, description]
      properties:
        name:
          type: string
          description: As programs write it.
        description:
          type: string
          description: What it does or tells.

    MoveDescription:
      type: object
      description: A move of Factory Escape.
      required: [name, code]
      properties:
        name:
          type: string
          description: As a program's `move` writes it.
        code:
          type: integer
          format: int32
          description: The number that scripts and sensors use for it. Any other number is `stay`.

    GamePage:
      type: object
      description: A page of games, newest first.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/GameSummary'}
          description: The games.
        nextCursor:
          type: string
          description: Present when there is another page.

    GameSummary:
      type: object
      description: A game in a list. It holds no secret.
      required: [id, type, status, version, turn, visibility, custom, rated, createdAt, yourSeats, seats]
      properties:
        id:
          type: string
          description: The game's id.
        type:
          type: string
          description: '`mining` or `escape`.'
        status:
          type: string
          description: '`waiting`, `active` or `finished`.'
        version:
          type: integer
          format: int64
          description: Grows with each change that spectators can see. Saving a draft is not one.
        turn:
          type: integer
          format: int32
          description: The open turn, from 1, or the turn in which the game ended.
        visibility:
          type: string
          description: '`public` or `unlisted`.'
        custom:
          type: boolean
          description: Whether the game has its own seed, position or rules.
        rated:
          type: boolean
          description: Whether it counts for ratings. A game that a player creates never does.
        createdAt:
          type: string
          format: date-time
          description: When it was created.
        deadline:
          type: string
          format: date-time
          description: When the open turn runs with the drafts. Left out when the game is untimed or not active.
        yourSeats:
          type: array
          items: {type: integer, format: int32}
          description: The seats that the caller holds.
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: Every seat, in order.
        result: {$ref: '#/components/schemas/Result'}

    Snapshot:
      type: object
      description: A game as one viewer may see it, with the member that `type` names.
      required: [id, type, status, version, turn, visibility, custom, rated, createdAt, yourSeats, seats, serverTime]
      properties:
        id:
          type: string
          description: The game's id.
        type:
          type: string
          description: '`mining` or `escape`.'
        status:
          type: string
          description: '`waiting`, `active` or `finished`.'
        version:
          type: integer
          format: int64
          description: Grows with each change that spectators can see. Saving a draft is not one.
        turn:
          type: integer
          format: int32
          description: The open turn, from 1, or the turn in which the game ended.
        visibility:
          type: string
          description: '`public` or `unlisted`.'
        custom:
          type: boolean
          description: Whether the game has its own seed, position or rules.
        rated:
          type: boolean
          description: Whether it counts for ratings. A game that a player creates never does.
        createdAt:
          type: string
          format: date-time
          description: When it was created.
        deadline:
          type: string
          format: date-time
          description: When the open turn runs with the drafts. Left out when the game is untimed or not active.
        yourSeats:
          type: array
          items: {type: integer, format: int32}
          description: The seats that the caller holds.
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: Every seat, in order.
        result: {$ref: '#/components/schemas/Result'}
        serverTime:
          type: string
          format: date-time
          description: The server's time, for counting down to `deadline` without trusting the client's clock.
        expiresAt:
          type: string
          format: date-time
          description: When the game ends `abandoned` if no player touches it. Left out once it is over.
        seed:
          type: string
          description: Shown once the game is over.
        mining: {$ref: '#/components/schemas/MiningPosition'}
        escape: {$ref: '#/components/schemas/EscapePosition'}

    Seat:
      type: object
      description: A seat. With no `player`, `reservedFor` or `bot`, it is open.
      required: [seat, score, submitted]
      properties:
        seat:
          type: integer
          format: int32
          description: Its number, from 0.
        player: {$ref: '#/components/schemas/Player'}
        reservedFor: {$ref: '#/components/schemas/Player'}
        bot:
          type: string
          description: The house bot that plays here.
        score:
          type: integer
          format: int32
          description: Its points.
        submitted:
          type: boolean
          description: Whether it has a submission for a turn that has not run. A house bot never has.
        outcome:
          type: string
          description: '`won` or `lost`, at the end of a duel that began. With no winner, both have lost.'

    Result:
      type: object
      description: How a game ended. `error` is a script's runtime error, shown to its owner alone.
      required: [reason]
      properties:
        reason:
          type: string
          description: >-
            `turn_limit`, `resigned`, `cancelled` or `abandoned`; in Mining Duel also `point_limit`; in Factory Escape
            also `caught`, `hit_heap` and `script_error`.
        winner:
          type: integer
          format: int32
          description: The seat that won a duel, if one did.
        error: {$ref: '#/components/schemas/Message'}

    Cell:
      type: object
      description: A place on the board or floor.
      required: [x, 'y']
      properties:
        x:
          type: integer
          format: int32
          description: Grows east from 0.
        'y':
          type: integer
          format: int32
          description: Grows south from 0.

    MiningPosition:
      type: object
      description: A duel as its open turn begins, with the recharge done. What chests hold is secret.
      required: [rules, firstSeat, board, robots]
      properties:
        rules: {$ref: '#/components/schemas/MiningRules'}
        firstSeat:
          type: integer
          format: int32
          description: The seat that acts first in each tick of the open turn.
        board:
          type: array
          items: {type: string}
          description: >-
            Rows from the north. `.` is empty, `?` a chest, `~` out of bounds and `#` rock. `c`, `s` and `g` are rock
            with copper, silver and gold, worth 5, 10 and 20.
        robots:
          type: array
          items: {$ref: '#/components/schemas/Robot'}
          description: One per seat.

    MiningRules:
      type: object
      description: A duel's full rules.
      required: [turnLimit, pointLimit, turnSeconds, playbackSeconds, blockBudget, startEnergy, rechargeEnergy, moveCost,
        rotateCost, mineCost, placeCost, batteryEnergy, effectMovements, powerDowns]
      properties:
        turnLimit:
          type: integer
          format: int32
          description: Turns in a game.
        pointLimit:
          type: integer
          format: int32
          description: The score that wins at once.
        turnSeconds:
          type: integer
          format: int32
          description: The length of a coding phase; 0 is untimed.
        playbackSeconds:
          type: integer
          format: int32
          description: Added to each phase after the first, for front ends that animate the last turn.
        blockBudget:
          type: integer
          format: int32
          description: The most that one turn's program may cost.
        startEnergy:
          type: integer
          format: int32
          description: Energy at the start.
        rechargeEnergy:
          type: integer
          format: int32
          description: Added to both robots as each later turn opens.
        moveCost:
          type: integer
          format: int32
          description: Energy to move one tile.
        rotateCost:
          type: integer
          format: int32
          description: Energy to turn.
        mineCost:
          type: integer
          format: int32
          description: Energy to mine.
        placeCost:
          type: integer
          format: int32
          description: Energy to place a rock.
        batteryEnergy:
          type: integer
          format: int32
          description: What a battery pack gives and a leak takes.
        effectMovements:
          type: integer
          format: int32
          description: Movements that a boost, drag or jam lasts.
        powerDowns:
          type: boolean
          description: Whether chests may also hold power-downs.

    Robot:
      type: object
      description: A seat's robot in a duel.
      required: [x, 'y', facing, energy, score, effects]
      properties:
        x:
          type: integer
          format: int32
          description: Grows east from 0.
        'y':
          type: integer
          format: int32
          description: Grows south from 0.
        facing:
          type: string
          description: '`north`, `east`, `south` or `west`.'
        energy:
          type: integer
          format: int32
          description: What it can spend.
        score:
          type: integer
          format: int32
          description: The worth of the ore that it has mined.
        effects:
          type: array
          items: {$ref: '#/components/schemas/Effect'}
          description: At most one movement effect and one mining effect.

    Effect:
      type: object
      description: A lasting power-up or power-down.
      required: [kind, movementsLeft]
      properties:
        kind:
          type: string
          description: '`movement_boost`, `mining_boost`, `movement_drag` or `mining_jam`.'
        movementsLeft:
          type: integer
          format: int32
          description: How many more successful moves and turns on the spot it lasts.

    EscapePosition:
      type: object
      description: An escape game as its open turn begins.
      required: [rules, level, score, player, stairs, robots, heaps, sensors]
      properties:
        rules: {$ref: '#/components/schemas/EscapeRules'}
        level:
          type: integer
          format: int32
          description: From 1.
        score:
          type: integer
          format: int32
          description: The player's points.
        player: {$ref: '#/components/schemas/Cell'}
        stairs: {$ref: '#/components/schemas/Cell'}
        robots:
          type: array
          items: {$ref: '#/components/schemas/Cell'}
          description: The robots left on this level.
        heaps:
          type: array
          items: {$ref: '#/components/schemas/Cell'}
          description: The scrap heaps.
        sensors:
          type: object
          additionalProperties: {type: integer, format: int32}
          description: Every sensor, under the name and with the value that a script reads.
        variables:
          type: object
          additionalProperties: {type: integer, format: int64}
          description: The script's integer globals. For the owner alone, and not in a stored game's history.
        arrays:
          type: object
          additionalProperties: {type: string}
          description: The script's other globals, each as JSON text. Shown where `variables` is.
        operationsUsed:
          type: integer
          format: int64
          description: How much of the game's limit its scripts have used. Not in a stored game's history.

    EscapeRules:
      type: object
      description: An escape game's full rules.
      required: [width, height, wrap, robotsPerLevel, turnLimit, crashScoring]
      properties:
        width:
          type: integer
          format: int32
          description: The floor's width.
        height:
          type: integer
          format: int32
          description: The floor's height.
        wrap:
          type: boolean
          description: Whether opposite edges join. If not, a move off the floor is no move.
        robotsPerLevel:
          type: integer
          format: int32
          description: Level L starts with L times this many robots, on at most half the cells.
        turnLimit:
          type: integer
          format: int32
          description: Turns in a game.
        crashScoring:
          type: string
          description: '`per_robot` scores every robot that crashes; `per_collision` not the one that was run into.'

    Program:
      type: object
      description: A program with exactly one member, so it can be sent again.
      properties:
        blocks:
          type: array
          items: {$ref: '#/components/schemas/Block'}
          description: Mining Duel's blocks.
        source:
          type: string
          description: Blocks as text, or a Little Python script.
        move:
          type: string
          description: 'A move of Factory Escape: a compass direction such as `northeast`, `teleport` or `stay`.'

    Block:
      type: object
      description: An action or a loop.
      required: [op]
      properties:
        op:
          type: string
          description: '`forward`, `backward`, `left`, `right`, `mine`, `place` or `loop`.'
        times:
          type: integer
          format: int32
          description: How often a loop runs.
        body:
          type: array
          items: {$ref: '#/components/schemas/Action'}
          description: What a loop repeats.
        id:
          type: string
          description: The client's own id.

    Action:
      type: object
      description: A block inside a loop.
      required: [op]
      properties:
        op:
          type: string
          description: '`forward`, `backward`, `left`, `right`, `mine` or `place`.'
        id:
          type: string
          description: The client's own id.

    Draft:
      type: object
      description: A seat's coding panel. An empty one has no `program`.
      required: [warnings]
      properties:
        program: {$ref: '#/components/schemas/Program'}
        cost:
          type: integer
          format: int32
          description: What the blocks cost against `blockBudget`.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: What may not be meant, such as blocks over the budget.
        revision:
          type: integer
          format: int64
          description: The highest `revision` saved in this turn.
        saved:
          type: boolean
          description: 'After a save: false if it was ignored as older than the stored one.'

    Submission:
      type: object
      description: What a seat submitted.
      required: [program]
      properties:
        program: {$ref: '#/components/schemas/Program'}

    Verdict:
      type: object
      description: What a check found.
      required: [valid, errors, warnings]
      properties:
        valid:
          type: boolean
          description: Whether there is no error.
        cost:
          type: integer
          format: int32
          description: What the blocks cost against `blockBudget`, if they could be read.
        errors:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: What keeps the program from being submitted.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: What will run, but may not be meant.

    TurnPage:
      type: object
      description: A page of finished turns, oldest first.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Turn'}
          description: The turns.
        nextCursor:
          type: string
          description: Present when more turns have been played.

    Turn:
      type: object
      description: A finished turn, with the position after it in the member that is named after the game.
      required: [turn, seats, events]
      properties:
        turn:
          type: integer
          format: int32
          description: Its number. Turn 0 is the starting position, with no seats and no events.
        seats:
          type: array
          items: {$ref: '#/components/schemas/Play'}
          description: What each seat played.
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
          description: All that happened, in order. A turn whose script failed has none.
        mining: {$ref: '#/components/schemas/MiningPosition'}
        escape: {$ref: '#/components/schemas/EscapePosition'}

    Play:
      type: object
      description: >-
        One seat's part in a turn. In a duel, `program` is the blocks that ran. In an escape game it is the script for
        the owner of a stored game, and otherwise the move.
      required: [seat, origin, score]
      properties:
        seat:
          type: integer
          format: int32
          description: The seat.
        origin:
          type: string
          description: 'Where the program came from: `submitted`, `draft`, `bot` or `none`.'
        program: {$ref: '#/components/schemas/Program'}
        move:
          type: string
          description: The move made in an escape game. Left out if the script failed.
        score:
          type: integer
          format: int32
          description: The seat's points after the turn.

    Event:
      type: object
      description: |
        Something that happened. Besides `kind`, an event has the members listed here.

        In Mining Duel all have `seat`, `energy` and `score`, and all but `recharged` have `tick` and `blockPath`:
        `moved` (`from`, `to`), `turned` (`facing`), `mined` (`at`, `points`), `placed` (`at`), `chest_opened` (`at`,
        `contents`), `effect_ended` (`effect`), `failed` (`op`, `reason`, `at`) and `recharged` (`amount`).

        In Factory Escape the player's have `seat`: `moved` and `teleported` (`from`, `to`), `stayed` (`at`),
        `descended` (`at`, `level`, `points`) and `died` (`at`, `reason`). The robots' are `robot_moved` (`from`, `to`)
        and `crashed` (`at`, `robots`, `points`).
      required: [kind]
      properties:
        kind:
          type: string
          description: What happened.
        seat:
          type: integer
          format: int32
          description: Whose robot or player it was.
        tick:
          type: integer
          format: int32
          description: The step of the turn, from 0. Each seat does one action in a tick.
        blockPath:
          type: string
          description: The JSON Pointer of the block in the seat's `program`.
        blockId:
          type: string
          description: The client's own id of that block.
        iteration:
          type: integer
          format: int32
          description: For a block in a loop, the round, from 0.
        from: {$ref: '#/components/schemas/Cell'}
        to: {$ref: '#/components/schemas/Cell'}
        at: {$ref: '#/components/schemas/Cell'}
        facing:
          type: string
          description: Where the robot looks after turning.
        points:
          type: integer
          format: int32
          description: What it scored.
        contents:
          type: string
          description: >-
            `battery_pack`, `movement_boost`, `mining_boost`, `battery_leak`, `movement_drag` or `mining_jam`. Left
            out for an empty chest.
        effect:
          type: string
          description: The kind of effect that ran out or was replaced.
        op:
          type: string
          description: The action that failed.
        reason:
          type: string
          description: >-
            For `failed`: `no_energy`, `out_of_bounds`, `rock`, `robot`, `chest` (placing on one) or
            `nothing_to_mine`. For `died`: `caught` or `hit_heap`.
        amount:
          type: integer
          format: int32
          description: The energy added.
        energy:
          type: integer
          format: int32
          description: The robot's energy after the event.
        score:
          type: integer
          format: int32
          description: The robot's score after the event.
        level:
          type: integer
          format: int32
          description: The level reached.
        robots:
          type: integer
          format: int32
          description: How many robots crashed there.

    Simulation:
      type: object
      description: A simulated game after its last turn, with the member that `type` names.
      required: [type, status, turn, seats, seed]
      properties:
        type:
          type: string
          description: '`mining` or `escape`.'
        status:
          type: string
          description: '`active` or `finished`.'
        turn:
          type: integer
          format: int32
          description: The next turn, or the one in which the game ended.
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: Each seat's score and outcome.
        seed:
          type: string
          description: The seed that was given or made.
        result: {$ref: '#/components/schemas/Result'}
        turns:
          type: array
          items: {$ref: '#/components/schemas/Turn'}
          description: With `trace`, every turn, each with the script's variables after it.
        mining: {$ref: '#/components/schemas/MiningPosition'}
        escape: {$ref: '#/components/schemas/EscapePosition'}
