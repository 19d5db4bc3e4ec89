openapi: 3.0.3
info:
  title: Botyard
  version: 1.2.0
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
    - Every answer has an `X-Request-Id` header. Send one of up to 64 letters, digits and `.:_-` to choose it.
    - Every route but the event stream heeds `If-Match` and `If-None-Match` (RFC 9110), with a 304 or a 412.
servers:
  - url: /
    description: The server that serves this contract
tags:
  - name: Players
    description: Registration, API keys and accounts.
  - name: Operator
    description: Routes for whoever runs the server.
  - name: Apps
    description: For the back end of a product, with its own players, a feed of events and webhooks.
  - name: Games
    description: Creating, finding, watching and ending games.
  - name: Turns
    description: Drafts, submissions and history.
  - name: Competition
    description: Matchmaking, ratings and leaderboards.
  - name: Classes
    description: A teacher's classes, their pupils, and signing in by code.
  - name: Contests
    description: Class contests, with rosters and standings.
  - name: Evaluations
    description: Scoring an escape program on many seeds, in the background.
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
        '403': {$ref: '#/components/responses/Forbidden'}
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
    patch:
      operationId: renameMe
      tags: [Players]
      summary: Rename the caller
      description: The new name shows everywhere at once, in finished games too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RenameRequest'}
            example: {name: Deep Digger}
      responses:
        '200':
          description: The caller with the new name.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
              example: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Deep Digger}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: deleteMe
      tags: [Players]
      summary: Delete the caller's account
      description: >-
        Cannot be undone. Running games are resigned, waiting ones are cancelled, and seats reserved for the caller
        become open. Finished duels stay, without the name. Escape games, scripts and drafts are removed. Repeating the
        request gets 401, which shows that it worked.
      responses:
        '204':
          description: The account is deleted.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/players/me/scripts:
    get:
      operationId: listSavedScripts
      tags: [Players]
      summary: List the caller's saved scripts
      description: In the order in which they were first saved.
      parameters:
        - name: prefix
          in: query
          description: Lists only the names that begin with this text.
          schema: {type: string, maxLength: 100}
        - name: withSource
          in: query
          description: Whether the items have their `source` and `note`. A page then has at most 10.
          schema: {type: boolean, default: false}
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of scripts.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SavedScriptPage'}
              example:
                items: [{name: first, bytes: 12, updatedAt: '2026-01-01T10:00:00Z'}]
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/players/me/scripts/{name}:
    parameters:
      - name: name
        in: path
        required: true
        description: The script's name, of 1 to 100 characters, percent-encoded.
        schema: {type: string}
    put:
      operationId: saveScript
      tags: [Players]
      summary: Save a script
      description: >-
        The text need not compile, and only the caller can read it. Send `If-Match` with the script's `ETag` to replace
        only the text that you have seen, or `If-None-Match: *` to save only under a free name. Past the quota, a new
        name gets 429 `too_many_scripts`.
      requestBody:
        required: true
        description: A script, or its bare source as plain text, which is decoded as for a submission.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SavedScriptRequest'}
            example: {source: move = north}
          text/plain:
            schema: {type: string}
            example: move = north
      responses:
        '200': {$ref: '#/components/responses/SavedScriptNow'}
        '201': {$ref: '#/components/responses/SavedScriptNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: getSavedScript
      tags: [Players]
      summary: Read a saved script
      description: The answer is 404 `script_not_found` unless the caller has a script of this name.
      responses:
        '200': {$ref: '#/components/responses/SavedScriptNow'}
        '304':
          description: The script still has the `ETag` that `If-None-Match` names.
          headers:
            ETag: {$ref: '#/components/headers/ScriptETag'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: deleteSavedScript
      tags: [Players]
      summary: Delete a saved script
      description: With `If-Match`, only the text that has this `ETag` is deleted.
      responses:
        '204':
          description: The script is deleted.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/players/me/entries:
    get:
      operationId: listMyEntries
      tags: [Competition]
      summary: See where the caller has entered a script
      description: One item for each leaderboard of scripts, whether or not the caller has entered it.
      responses:
        '200':
          description: All of them, on one page.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EntrySlotPage'}
              example:
                items:
                  - {leaderboard: arena, entriesLeftToday: 10}
                  - {leaderboard: escape, enteredAt: '2026-01-01T10:00:00Z', entriesLeftToday: 9}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/players/me/key:
    post:
      operationId: replaceMyKey
      tags: [Players]
      summary: Replace the caller's key
      description: >-
        The old key stops working at once. The new one is shown this once and stored only as a hash, so an
        `Idempotency-Key` has no effect here, and a lost answer cannot be asked for again.
      responses:
        '200':
          description: The caller and their new key.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Registration'}
              example:
                id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21
                name: Digger
                apiKey: by_1111111111111111111111111111111111111111111111111111111111111111
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/players/{playerId}:
    parameters:
      - name: playerId
        in: path
        required: true
        description: The player's id.
        schema: {type: string}
    get:
      operationId: getProfile
      tags: [Players]
      summary: Get a player's profile
      description: >-
        The player's ratings and counts of results, which are the same for every viewer. An app, or an account that is
        deleted or blocked, gets 404 `player_not_found`.
      security: [{}, {apiKey: []}]
      responses:
        '200':
          description: The profile.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Profile'}
              example:
                id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21
                name: Digger
                ratings:
                  - {type: mining, rating: 1662.31, deviation: 290.32, provisional: true, games: 1}
                results:
                  - {type: mining, games: 12, wins: 7, draws: 1, losses: 3}
                  - {type: escape, games: 4}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/players/{playerId}/block:
    parameters:
      - name: playerId
        in: path
        required: true
        description: The player's id.
        schema: {type: string}
    put:
      operationId: blockPlayer
      tags: [Operator]
      summary: Block a player
      description: >-
        Needs the operator's key as the bearer token. The player's key gets 403 `player_blocked` on every route, and
        their unfinished games end as when an account is deleted. Nothing is removed.
      responses:
        '204':
          description: The player is blocked.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: unblockPlayer
      tags: [Operator]
      summary: Unblock a player
      description: Needs the operator's key as the bearer token. The player's key works again.
      responses:
        '204':
          description: The player is not blocked.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps:
    post:
      operationId: createApp
      tags: [Operator]
      summary: Make an app
      description: >-
        Needs the operator's key as the bearer token. The app's key, and its webhook secret if it has an address, are
        shown this once, so an `Idempotency-Key` has no effect here.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AppRequest'}
            example: {name: Arcade}
      responses:
        '201':
          description: The new app and its secrets.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/App'}
              example:
                id: 5d1c7a90-3b2e-4f68-a1d4-9c0e7b6f2a35
                name: Arcade
                webhookUrl: https://arcade.example/hooks
                turnEvents: false
                blocked: false
                createdAt: '2026-01-01T09:00:00Z'
                apiKey: bya_0000000000000000000000000000000000000000000000000000000000000000
                webhookSecret: whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: listApps
      tags: [Operator]
      summary: List the apps
      description: Needs the operator's key as the bearer token. Oldest first.
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of apps.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AppPage'}
              example:
                items:
                  - id: 5d1c7a90-3b2e-4f68-a1d4-9c0e7b6f2a35
                    name: Arcade
                    webhookUrl: https://arcade.example/hooks
                    turnEvents: false
                    blocked: false
                    createdAt: '2026-01-01T09:00:00Z'
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps/me:
    get:
      operationId: getMyApp
      tags: [Apps]
      summary: Get the calling app
      description: The app whose key this is.
      responses:
        '200':
          description: The app.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/App'}
              example:
                id: 5d1c7a90-3b2e-4f68-a1d4-9c0e7b6f2a35
                name: Arcade
                webhookUrl: https://arcade.example/hooks
                turnEvents: false
                blocked: false
                createdAt: '2026-01-01T09:00:00Z'
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    patch:
      operationId: changeMyApp
      tags: [Apps]
      summary: Ask for turn events, or stop them
      description: Only the operator can change anything else.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AppSettingsRequest'}
            example: {turnEvents: true}
      responses:
        '200':
          description: The app.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/App'}
              example:
                id: 5d1c7a90-3b2e-4f68-a1d4-9c0e7b6f2a35
                name: Arcade
                webhookUrl: https://arcade.example/hooks
                turnEvents: false
                blocked: false
                createdAt: '2026-01-01T09:00:00Z'
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps/me/players:
    get:
      operationId: listAppPlayers
      tags: [Apps]
      summary: List the app's players
      description: Oldest first.
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of players.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AppPlayerPage'}
              example:
                items:
                  - id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21
                    externalId: user-17
                    name: Digger
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps/me/players/{externalId}:
    parameters:
      - $ref: '#/components/parameters/ExternalId'
    put:
      operationId: saveAppPlayer
      tags: [Apps]
      summary: Make or rename one of the app's players
      description: >-
        A repeat gives the same player, also when both requests come at once. It does not count as a registration.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RenameRequest'}
            example: {name: Digger}
      responses:
        '200':
          description: The player, who was there already.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AppPlayer'}
              example:
                id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21
                externalId: user-17
                name: Digger
        '201':
          description: The new player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AppPlayer'}
              example:
                id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21
                externalId: user-17
                name: Digger
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: getAppPlayer
      tags: [Apps]
      summary: Get one of the app's players
      description: Another app's player is not found.
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AppPlayer'}
              example:
                id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21
                externalId: user-17
                name: Digger
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: deleteAppPlayer
      tags: [Apps]
      summary: Delete one of the app's players
      description: It is done as when players delete their own account. The external id is then free for a new player.
      responses:
        '204':
          description: The player is deleted.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps/me/players/{externalId}/tokens:
    parameters:
      - $ref: '#/components/parameters/ExternalId'
    post:
      operationId: issueToken
      tags: [Apps]
      summary: Issue a token for a player
      description: >-
        The token is a bearer for that user's browser. It plays as the player, and cannot rename or delete the account
        or give it a key. It is shown this once and stored only as a hash, so an `Idempotency-Key` has no effect here.
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TokenRequest'}
            example: {expiresInSeconds: 900}
      responses:
        '201':
          description: The token.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Token'}
              example:
                token: byt_0000000000000000000000000000000000000000000000000000000000000000
                expiresAt: '2026-01-01T11:00:00Z'
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: revokeTokens
      tags: [Apps]
      summary: Revoke a player's tokens
      description: All of them stop working at once.
      responses:
        '204':
          description: The player has no token.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps/me/failed-deliveries:
    get:
      operationId: listFailedDeliveries
      tags: [Apps]
      summary: List the webhooks that failed
      description: The events whose last attempt failed, newest first.
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of deliveries.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeliveryPage'}
              example:
                items:
                  - eventId: 0c9d4e1f-6a7b-4c2d-8e3f-5a6b7c8d9e0f
                    type: game.finished
                    status: retrying
                    attempts: 2
                    failure: The receiver answered 500.
                    lastAttemptAt: '2026-01-01T10:00:05Z'
                    nextAttemptAt: '2026-01-01T10:00:15Z'
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps/me/events/{eventId}/resend:
    parameters:
      - $ref: '#/components/parameters/EventId'
    post:
      operationId: resendEvent
      tags: [Apps]
      summary: Send an event's webhook again
      description: >-
        It is sent at once, and tried for another day if that fails. Any event that is kept can be sent again.
      responses:
        '204':
          description: The webhook is due.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '409': {$ref: '#/components/responses/AppConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps/{appId}:
    parameters:
      - $ref: '#/components/parameters/AppId'
    get:
      operationId: getApp
      tags: [Operator]
      summary: Get an app
      description: Needs the operator's key as the bearer token.
      responses:
        '200':
          description: The app.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/App'}
              example:
                id: 5d1c7a90-3b2e-4f68-a1d4-9c0e7b6f2a35
                name: Arcade
                webhookUrl: https://arcade.example/hooks
                turnEvents: false
                blocked: false
                createdAt: '2026-01-01T09:00:00Z'
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    patch:
      operationId: changeApp
      tags: [Operator]
      summary: Change an app
      description: >-
        Needs the operator's key as the bearer token. An app that had no `webhookUrl` gets a new secret with it, which
        is shown this once.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AppChangeRequest'}
            example: {name: Grand Arcade}
      responses:
        '200':
          description: The app.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/App'}
              example:
                id: 5d1c7a90-3b2e-4f68-a1d4-9c0e7b6f2a35
                name: Arcade
                webhookUrl: https://arcade.example/hooks
                turnEvents: false
                blocked: false
                createdAt: '2026-01-01T09:00:00Z'
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: deleteApp
      tags: [Operator]
      summary: Delete an app
      description: >-
        Needs the operator's key as the bearer token. Cannot be undone. The app's players, feed and metadata are
        deleted with it.
      responses:
        '204':
          description: The app is deleted.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps/{appId}/block:
    parameters:
      - $ref: '#/components/parameters/AppId'
    put:
      operationId: blockApp
      tags: [Operator]
      summary: Block an app
      description: >-
        Needs the operator's key as the bearer token. The app's key and its players' tokens get 403 `player_blocked`,
        its waiting games are cancelled, and its webhooks wait.
      responses:
        '204':
          description: The app is blocked.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: unblockApp
      tags: [Operator]
      summary: Unblock an app
      description: Needs the operator's key as the bearer token. The key and the tokens work again.
      responses:
        '204':
          description: The app is not blocked.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps/{appId}/key:
    parameters:
      - $ref: '#/components/parameters/AppId'
    post:
      operationId: replaceAppKey
      tags: [Operator]
      summary: Replace an app's key
      description: >-
        Needs the operator's key as the bearer token. Earlier keys work until the overlap is over. The new one is
        shown this once.
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReplacementRequest'}
            example: {overlapSeconds: 3600}
      responses:
        '200':
          description: The app and its new key.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/App'}
              example:
                id: 5d1c7a90-3b2e-4f68-a1d4-9c0e7b6f2a35
                name: Arcade
                webhookUrl: https://arcade.example/hooks
                turnEvents: false
                blocked: false
                createdAt: '2026-01-01T09:00:00Z'
                apiKey: bya_0000000000000000000000000000000000000000000000000000000000000000
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/apps/{appId}/webhook-secret:
    parameters:
      - $ref: '#/components/parameters/AppId'
    post:
      operationId: replaceWebhookSecret
      tags: [Operator]
      summary: Replace an app's webhook secret
      description: >-
        Needs the operator's key as the bearer token. Until the overlap is over, each webhook is signed with the new
        secret and with the one before it. The new one is shown this once.
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReplacementRequest'}
            example: {overlapSeconds: 3600}
      responses:
        '200':
          description: The app and its new secret.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/App'}
              example:
                id: 5d1c7a90-3b2e-4f68-a1d4-9c0e7b6f2a35
                name: Arcade
                webhookUrl: https://arcade.example/hooks
                turnEvents: false
                blocked: false
                createdAt: '2026-01-01T09:00:00Z'
                webhookSecret: whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '404': {$ref: '#/components/responses/AppNotFound'}
        '409': {$ref: '#/components/responses/AppConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/feed:
    get:
      operationId: readFeed
      tags: [Apps]
      summary: Read the events of the app's games, or wait for one
      description: >-
        The games that the app created or that its players sit in. With no cursor it starts at the oldest event that
        is kept. A reader that follows `nextCursor` sees each event exactly once. Events are kept for 7 days. With
        `wait`, the answer is held until there is an event, the time is up or the server is stopping.
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - name: wait
          in: query
          description: The most seconds to hold the answer.
          schema: {type: integer, format: int32, minimum: 0, maximum: 60, default: 0}
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: The next events, and where to go on from.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FeedPage'}
              example:
                items:
                  - id: 0c9d4e1f-6a7b-4c2d-8e3f-5a6b7c8d9e0f
                    type: game.finished
                    createdAt: '2026-01-01T10:00:00Z'
                    game:
                      id: 3f2b8c9e-1d7a-4e55-8b1c-6a9e2d4f7c10
                      type: mining
                      status: finished
                      turn: 10
                      rated: false
                      metadata: {room: '7'}
                      seats:
                        - seat: 0
                          player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger, externalId: user-17}
                          score: 42
                          outcome: won
                        - {seat: 1, bot: greedy, score: 30, outcome: lost}
                      result: {reason: turn_limit, winner: 0}
                nextCursor: ZmVlZDo0Mg
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/AppForbidden'}
        '409': {$ref: '#/components/responses/AppConflict'}
        '410': {$ref: '#/components/responses/CursorExpired'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/limits:
    get:
      operationId: getLimits
      tags: [Players]
      summary: Get this server's rate limits and quota
      description: What the operator has set. Each game's own limits are in `GET /v1/game-types`.
      security: [{}, {apiKey: []}]
      responses:
        '200':
          description: The limits in force.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ServerLimits'}
              example:
                rates:
                  - {name: moves, per: player, requests: 3000, seconds: 60}
                  - {name: registrations, per: address, requests: 300, seconds: 1800}
                openGames: 500
                waits: 2000
                storedBytesPerDay: 268435456
                uploadSeconds: 30
                registrationCodeRequired: false
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/players/me/inbox:
    get:
      operationId: getInbox
      tags: [Games]
      summary: Get the games that need the caller, or wait for one
      description: >-
        The active games in which a seat of the caller's has not submitted, and the waiting games to which the caller
        is invited. A game stays here until the caller has acted, so nothing is missed between two calls. With `wait`,
        the answer is held until there is such a game, the time is up or the server is stopping.
      parameters:
        - name: wait
          in: query
          description: The most seconds to hold the answer.
          schema: {type: integer, format: int32, minimum: 0, maximum: 60, default: 0}
        - name: type
          in: query
          description: Only games of this type.
          schema: {type: string, enum: [mining, escape]}
        - name: afterMark
          in: query
          description: >-
            The `mark` of the last answer. The answer is then also held while the same moves are wanted, so a bot can
            leave a game or an invitation alone.
          schema: {type: string}
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: The games that need the caller now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Inbox'}
              example: {items: [], total: 0, mark: 4f53cda18c2baa0c}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/Invalid'}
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
                    houseBots: [idle, greedy, expert]
                    blocks: [{name: forward, description: Moves one tile ahead., cost: 1, energyRule: moveCost}]
                    tiles: [{symbol: g, name: gold, description: Rock with gold ore., points: 20}]
                    failures: [{name: rock, description: A rock is in the way.}]
                    chestContents: [{name: mining_boost, description: Mining and placing are free.}]
                    sensors: []
                    moves: []
                    limits: {blocks: 200, boardSide: 64, loopTimes: 10, sourceBytes: 65536}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/game-types/escape/sensor-zones:
    get:
      operationId: getSensorZones
      tags: [Games]
      summary: Get the cells that each sensor watches
      description: For drawing the sensors of Factory Escape on a floor with these rules.
      security: [{}, {apiKey: []}]
      parameters:
        - name: width
          in: query
          description: The game's rule of this name, which has its default if left out.
          schema: {type: integer, format: int32, minimum: 5, maximum: 200}
        - name: height
          in: query
          description: The game's rule of this name, which has its default if left out.
          schema: {type: integer, format: int32, minimum: 5, maximum: 200}
        - name: wrap
          in: query
          description: The game's rule of this name, which has its default if left out.
          schema: {type: boolean}
      responses:
        '200':
          description: The zones.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SensorZones'}
              example:
                zones:
                  - {sensor: sense_ne, from: {x: 1, 'y': -15}, to: {x: 29, 'y': -1}}
                  - {sensor: junk_n, from: {x: 0, 'y': -1}, to: {x: 0, 'y': -1}}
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
          description: Only games with a seat held by or reserved for this player, given by id or as `me`. For an app, `me` gives those that it created.
          schema: {type: string}
        - name: metadata
          in: query
          description: Only games that the caller created with this metadata. Each is a key, a colon and a value.
          schema: {type: array, maxItems: 16, items: {type: string}}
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

  /v1/games/export:
    get:
      operationId: exportGames
      tags: [Games]
      summary: Export the caller's finished games
      description: >-
        Streams the finished games in which the caller held a seat, in the order of their creation. An app gets those
        that it created or that its players sat in. An export that fails half-way is broken off, so that the client's
        read fails and the last line is not whole.
      parameters:
        - name: since
          in: query
          description: Only games that ended at this time or later.
          schema: {type: string, format: date-time}
        - name: until
          in: query
          description: Only games that ended before this time.
          schema: {type: string, format: date-time}
        - name: turns
          in: query
          description: Whether each game has its `turns`.
          schema: {type: boolean, default: false}
      responses:
        '200':
          description: >-
            One game on each line: its `Snapshot` as the caller may see it, with `finishedAt` and, if asked for,
            `turns`, which lists each `Turn`.
          content:
            application/x-ndjson:
              # As a plain string, the generated Java and Python clients could not read it.
              schema: {type: string, format: binary}
              example: |
                {"id":"3f2b8c9e-1d7a-4e55-8b1c-6a9e2d4f7c10","status":"finished","finishedAt":"2026-01-01T10:05:00Z"}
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
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/events:
    parameters:
      - $ref: '#/components/parameters/GameId'
    get:
      operationId: streamGame
      tags: [Games]
      summary: Watch a game as Server-Sent Events
      description: >-
        A `snapshot` event holds the viewer's `Snapshot`, on connecting and after each change. A `turn` event holds a
        `Turn` and has its number as its id; it comes before the snapshot that follows it. The last event of a finished
        game is `end`, with the id `end` and the data `{result}`. A stream that closes without it was dropped, so connect
        again. Without `Last-Event-ID` or `afterTurn` no past turn is sent, and the first snapshot has the last finished
        turn as its id. A comment line is sent as a heartbeat, and a reader that stops reading is cut off.
      security: [{}, {apiKey: []}]
      parameters:
        - name: afterTurn
          in: query
          description: First send the turns after this one. With 0, the whole game.
          schema: {type: integer, format: int32, minimum: 0}
        - name: Last-Event-ID
          in: header
          description: The last id that the client got, a turn's number or `end`. It wins over `afterTurn`.
          schema: {type: string}
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              # As a plain string, the generated Java client would parse it as JSON.
              schema: {type: string, format: binary}
              example: |
                event: turn
                id: 1
                data: {"turn":1,"seats":[…],"events":[…],"escape":{…}}

                event: snapshot
                data: {"id":"9c41d7a2-6e03-4b8f-a2c5-1f7b3e9d5a64","status":"finished",…}

                event: end
                id: end
                data: {"result":{"reason":"caught"}}
        '204':
          description: The client has had `end`. This tells an `EventSource` to stop reconnecting.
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

  /v1/games/{id}/decline:
    parameters:
      - $ref: '#/components/parameters/GameId'
    post:
      operationId: declineGame
      tags: [Games]
      summary: Decline an invitation
      description: >-
        Ends a waiting game with the reason `declined`. A caller for whom no seat is reserved gets 403 `not_invited`.
        A repeat just gets the snapshot, and a game that has ended in another way gets 409 `game_finished`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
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

  /v1/games/{id}/advance:
    parameters:
      - $ref: '#/components/parameters/GameId'
    post:
      operationId: advanceGame
      tags: [Turns]
      summary: Close turns with the drafts
      description: >-
        For a player who holds every seat that is not a house bot's, and for the host of an untimed game who holds no
        seat. Any other player or host gets 409 `turn_open`, and a stranger 403. Nobody may advance a rated or
        contest game. With `turn`, the request gets a submission's 409s unless that is the open turn, which makes a
        retry safe.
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
        host may also ask for. An app cancels any unfinished game that it created.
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

  /v1/games/{id}/rematch:
    parameters:
      - $ref: '#/components/parameters/GameId'
    post:
      operationId: askForRematch
      tags: [Games]
      summary: Ask for a rematch, or accept one
      description: >-
        For a player of a finished game, or the app that hosted it. The rematch has the same players, rules and
        visibility, with the seats swapped and a new seed, and is never rated. The other player is invited, and accepts
        by asking too or by joining. An app stays the host, and its own request seats its players at once. A
        game has one rematch, even if that is declined. The 409s are `game_not_finished`, `game_not_started` for a game
        that never began, and `opponent_gone` for a closed account.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/GameNow'}
        '201':
          description: The rematch, which this request created.
          headers:
            Location:
              description: The rematch's path.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Snapshot'}
              examples:
                mining: {$ref: '#/components/examples/MiningSnapshot'}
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
      operationId: getRematch
      tags: [Games]
      summary: Find a game's rematch
      description: For the game's players and host. The answer is 404 `rematch_not_found` until a player has asked.
      responses:
        '200': {$ref: '#/components/responses/GameNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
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
        apply. Saving does not change `version`. Send `If-Match` with the draft's `ETag` to replace only the draft that
        you have seen, or `If-None-Match: *` to save only where there is none. A save with an `editorState` is kept
        even if its program is invalid or missing: the answer is then 200 with `errors`, and the last valid program stays.
      parameters:
        - name: revision
          in: query
          description: >-
            The client's own count of its saves in this turn. A save with a lower number than the stored one is
            ignored, so requests that overtake each other do no harm.
          schema: {type: integer, format: int64, minimum: 0}
      requestBody: {$ref: '#/components/requestBodies/DraftBody'}
      responses:
        '200': {$ref: '#/components/responses/DraftNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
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
        '304':
          description: The draft still has the `ETag` that `If-None-Match` names.
          headers:
            ETag: {$ref: '#/components/headers/DraftETag'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/drafts/{seat}:
    parameters:
      - $ref: '#/components/parameters/GameId'
      - $ref: '#/components/parameters/SeatNumber'
    get:
      operationId: getCurrentDraft
      tags: [Turns]
      summary: Read the draft of whichever turn is open
      description: >-
        For the seat's owner. The answer names its `turn`, and is never a 409, so an editor can ask every few seconds
        whether another has saved. Its `ETag` is that of the turn's own draft route.
      responses:
        '200': {$ref: '#/components/responses/DraftNow'}
        '304':
          description: The draft still has the `ETag` that `If-None-Match` names.
          headers:
            ETag: {$ref: '#/components/headers/DraftETag'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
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
        `game_finished`, `turn_closed`, `turn_not_open`, `already_submitted`. A script plays one turn and stays as
        the draft. Blocks or a `move` play one turn, and leave such a draft and the variables alone.
      requestBody: {$ref: '#/components/requestBodies/ProgramBody'}
      responses:
        '200': {$ref: '#/components/responses/GameNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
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

  /v1/games/{id}/autoplay/{seat}:
    parameters:
      - $ref: '#/components/parameters/GameId'
      - $ref: '#/components/parameters/SeatNumber'
    put:
      operationId: startAutoplay
      tags: [Turns]
      summary: Hand a duel's seat to a script
      description: >-
        The script becomes the seat's draft and plays every turn, so nobody waits for the seat. If no other seat is
        awaited either, the server plays the game to its end within moments. The game may still be waiting for a player.
        A submission for the open turn stands; further drafts and submissions get 409 `seat_on_autoplay`. Another script
        replaces this one, and the same script again always gets 200.
      requestBody:
        required: true
        description: The script, or its bare source as plain text.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DuelScriptRequest'}
            example: {script: 'program = [[3, mine, forward], right]'}
          text/plain:
            schema: {type: string}
            example: 'program = [[3, mine, forward], right]'
      responses:
        '200': {$ref: '#/components/responses/GameNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: stopAutoplay
      tags: [Turns]
      summary: Take a seat back from its script
      description: The script stays as the draft, and turns wait for the seat again. A seat that was not handed over gets 200.
      responses:
        '200': {$ref: '#/components/responses/GameNow'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/matchmaking:
    post:
      operationId: findMatch
      tags: [Competition]
      summary: Find an opponent for a rated duel
      description: >-
        Takes or renews the caller's ticket, and holds the answer until they are paired or `wait` seconds pass. While
        their rated game is unfinished, asking again returns it. A ticket lapses 30 seconds after its last request was
        answered. A 202 is kept under an `Idempotency-Key` like any answer, so ask again with a new key, or with none.
      parameters:
        - name: wait
          in: query
          description: The most seconds to hold the answer.
          schema: {type: integer, format: int32, minimum: 0, maximum: 60, default: 0}
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MatchRequest'}
            example: {type: mining}
      responses:
        '200':
          description: The rated game, with both players seated.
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
        '202':
          description: No opponent yet.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Ticket'}
              example:
                type: mining
                status: waiting
                seats: []
                createdAt: '2026-01-01T09:58:00Z'
                expiresAt: '2026-01-01T09:59:00Z'
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: withdrawFromMatchmaking
      tags: [Competition]
      summary: Stop looking for an opponent
      description: >-
        Withdraws the caller's ticket, and answers the requests that wait on it. If the caller has an unfinished rated
        game, it is too late: the answer is 409 `already_paired`, and they must play or resign.
      responses:
        '204':
          description: The caller has no ticket now, and will not be paired.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/ratings:
    parameters:
      - $ref: '#/components/parameters/GameId'
    get:
      operationId: getRatingChanges
      tags: [Competition]
      summary: Get what a game did to its players' ratings
      description: The list is empty for a game that is not rated, is not over, or that both players left.
      security: [{}, {apiKey: []}]
      responses:
        '200':
          description: Each seat's rating before and after.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RatingChanges'}
              example:
                seats:
                  - seat: 0
                    player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
                    before: 1500.0
                    after: 1662.31
                    change: 162.31
                  - seat: 1
                    player: {id: 0c9d2a47-6e1b-4f38-b5a0-83d7e4c1f962, name: Drill}
                    before: 1500.0
                    after: 1337.69
                    change: -162.31
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/leaderboards/escape:
    get:
      operationId: listEscapeLeaderboard
      tags: [Competition]
      summary: List players by their script's mean score in Factory Escape
      description: >-
        Every script plays the same 1,000 secret seeds, which are drawn again each week. The highest mean comes first,
        and ties share a rank (1, 1, 3). Deleted and blocked players are left out.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of the leaderboard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EscapeStandingPage'}
              example:
                items:
                  - rank: 1
                    player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
                    score: 412.875
                    interval: {low: 391.2, high: 434.55}
                    games: 1000
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/leaderboards/escape/me:
    get:
      operationId: getMyEscapeStanding
      tags: [Competition]
      summary: Get the caller's place in Factory Escape
      description: The answer is 404 `not_listed` until a script of the caller's has been scored.
      responses:
        '200':
          description: The caller's row of the leaderboard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EscapeStanding'}
              example:
                rank: 1
                player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
                score: 412.875
                interval: {low: 391.2, high: 434.55}
                games: 1000
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/leaderboards/escape/entry:
    put:
      operationId: enterEscapeLeaderboard
      tags: [Competition]
      summary: Enter a script
      description: >-
        Replaces the caller's entry, which keeps its place until the new script is scored. Past the daily limit the
        answer is 429 `too_many_entries`. An invalid script, or the present one again, does not count.
      requestBody:
        required: true
        description: A script, or its bare source as plain text, which is decoded as for a submission.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScriptRequest'}
            example: {source: move = x_dir}
          text/plain:
            schema: {type: string}
            example: move = x_dir
      responses:
        '200':
          description: This script was the entry already, and has its score.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EscapeEntry'}
              examples:
                entry: {$ref: '#/components/examples/ScoredEntry'}
        '202':
          description: The entry, stored and being scored.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EscapeEntry'}
              examples:
                entry: {$ref: '#/components/examples/UnscoredEntry'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: getEscapeEntry
      tags: [Competition]
      summary: Get the caller's entry, or wait for its score
      description: The answer is 404 `entry_not_found` until the caller has entered a script.
      parameters:
        - name: wait
          in: query
          description: The most seconds to hold the answer while `status` is `scoring`.
          schema: {type: integer, format: int32, minimum: 0, maximum: 60, default: 0}
      responses:
        '200':
          description: The entry as it is now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EscapeEntry'}
              examples:
                entry: {$ref: '#/components/examples/ScoredEntry'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/leaderboards/arena:
    get:
      operationId: listArena
      tags: [Competition]
      summary: List duel scripts and the house bots by their rating
      description: >-
        The highest rating comes first, and ties share a rank (1, 1, 3). Deleted and blocked players are left out. On a
        new server, the first answer takes a few seconds, while the house bots play each other.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of the arena.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ArenaStandingPage'}
              example:
                items:
                  - rank: 1
                    bot: expert
                    score: 1858.4
                    interval: {low: 1731.9, high: 1984.9}
                    provisional: false
                    games: 180
                    wins: 165
                    losses: 15
                    ties: 0
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/leaderboards/arena/me:
    get:
      operationId: getMyArenaStanding
      tags: [Competition]
      summary: Get the caller's place in the arena
      description: The answer is 404 `not_listed` until a script of the caller's has been rated.
      responses:
        '200':
          description: The caller's row of the arena.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ArenaStanding'}
              example:
                rank: 2
                player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
                score: 1597.2
                interval: {low: 1491.5, high: 1702.9}
                provisional: false
                games: 180
                wins: 108
                losses: 71
                ties: 1
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/leaderboards/arena/entry:
    put:
      operationId: enterArena
      tags: [Competition]
      summary: Enter a duel script
      description: >-
        Replaces the caller's entry and drops its games. Past the daily limit the answer is 429 `too_many_entries`. An
        invalid script, or the present one again, does not count.
      requestBody:
        required: true
        description: A script, or its bare source as plain text, which is decoded as for a submission.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DuelScriptRequest'}
            example: {script: 'program = [[3, mine, forward], right]'}
          text/plain:
            schema: {type: string}
            example: 'program = [[3, mine, forward], right]'
      responses:
        '200':
          description: This script was the entry already, and has its rating.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ArenaEntry'}
              examples:
                entry: {$ref: '#/components/examples/RatedEntry'}
        '202':
          description: The entry, stored and playing its games.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ArenaEntry'}
              example:
                status: scoring
                script: 'program = [[3, mine, forward], right]'
                enteredAt: '2026-01-01T10:00:00Z'
                entriesLeftToday: 9
                opponents: []
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: getArenaEntry
      tags: [Competition]
      summary: Get the caller's entry with its record, or wait for its rating
      description: The answer is 404 `entry_not_found` until the caller has entered a script.
      parameters:
        - name: wait
          in: query
          description: The most seconds to hold the answer while `status` is `scoring`.
          schema: {type: integer, format: int32, minimum: 0, maximum: 60, default: 0}
      responses:
        '200':
          description: The entry as it is now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ArenaEntry'}
              examples:
                entry: {$ref: '#/components/examples/RatedEntry'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/leaderboards/arena/entry/samples/{opponent}:
    parameters:
      - name: opponent
        in: path
        required: true
        description: A house bot's name, or the id of a player who has an entry.
        schema: {type: string}
        example: greedy
    get:
      operationId: getArenaSample
      tags: [Competition]
      summary: Watch the caller's entry play a sample game
      description: >-
        It is played now, on a seed that is not secret, and counts for nothing. Only the caller's own variables and
        errors are shown. The answer is 404 `entry_not_found` or `opponent_not_found` if either has no entry.
      parameters:
        - $ref: '#/components/parameters/SampleGame'
      responses:
        '200':
          description: The game, with every turn.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Simulation'}
              example:
                type: mining
                status: finished
                turn: 10
                seed: sample/0
                seats:
                  - {seat: 0, score: 20, submitted: false}
                  - {seat: 1, score: 0, submitted: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/leaderboards/mining:
    get:
      operationId: listMiningLeaderboard
      tags: [Competition]
      summary: List players by their rating in Mining Duel
      description: >-
        Everyone whom a game has rated, the highest first, and provisional players after all others. Ties share a
        rank (1, 1, 3). Deleted and blocked players are left out.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of the leaderboard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MiningStandingPage'}
              example:
                items:
                  - rank: 1
                    player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
                    score: 1662.31
                    deviation: 290.32
                    provisional: true
                    games: 1
                    wins: 1
                    draws: 0
                    losses: 0
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/leaderboards/mining/me:
    get:
      operationId: getMyMiningStanding
      tags: [Competition]
      summary: Get the caller's place in Mining Duel
      description: The answer is 404 `not_listed` until a game has rated the caller.
      responses:
        '200':
          description: The caller's row of the leaderboard.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MiningStanding'}
              example:
                rank: 1
                player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
                score: 1662.31
                deviation: 290.32
                provisional: true
                games: 1
                wins: 1
                draws: 0
                losses: 0
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes:
    post:
      operationId: createClass
      tags: [Classes]
      summary: Create a class
      description: The caller is its teacher. One with 100 classes gets 429 `too_many_classes`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SchoolClassRequest'}
            example: {name: Class 9b}
      responses:
        '201':
          description: The class, with no pupils yet.
          headers:
            Location:
              description: The class's path.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SchoolClass'}
              example: {id: 5d2a7c94-0e6b-4f13-a8d7-3b9c1e4f6a20, name: Class 9b, pupils: 0, contests: 0,
                createdAt: '2026-01-01T10:00:00Z'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: listClasses
      tags: [Classes]
      summary: List the caller's classes
      description: The newest comes first.
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of classes.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SchoolClassPage'}
              example: {items: []}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes/{classId}:
    parameters:
      - $ref: '#/components/parameters/ClassId'
    get:
      operationId: getClass
      tags: [Classes]
      summary: Read a class
      description: To anyone but its teacher, a class does not exist.
      responses:
        '200':
          description: The class.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SchoolClass'}
              example: {id: 5d2a7c94-0e6b-4f13-a8d7-3b9c1e4f6a20, name: Class 9b, pupils: 28, contests: 2,
                createdAt: '2026-01-01T10:00:00Z'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    patch:
      operationId: renameClass
      tags: [Classes]
      summary: Rename a class
      description: Its contests keep their names.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SchoolClassRequest'}
            example: {name: Class 10b}
      responses:
        '200':
          description: The class.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SchoolClass'}
              example: {id: 5d2a7c94-0e6b-4f13-a8d7-3b9c1e4f6a20, name: Class 10b, pupils: 28, contests: 2,
                createdAt: '2026-01-01T10:00:00Z'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: deleteClass
      tags: [Classes]
      summary: Delete a class
      description: Its contests and its pupils' accounts are deleted with it, for good.
      responses:
        '204':
          description: The class is deleted.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes/{classId}/roster:
    parameters:
      - $ref: '#/components/parameters/ClassId'
    post:
      operationId: importClassRoster
      tags: [Classes]
      summary: Add the pupils on a list whom the class does not have yet
      description: >-
        Each newcomer gets an account, and a code that is shown this once. A pupil whom the class has is listed with no
        code, or with a fresh one if `reissue` is true. Nobody is removed. Each doubt is an item of a 422's `errors`,
        and then nothing is imported. A teacher with too many pupils gets 429 `too_many_pupils`,
        and one who adds more than twice that quota in a day gets 429 `rate_limited`.
      parameters:
        - $ref: '#/components/parameters/NameColumns'
        - $ref: '#/components/parameters/IdColumn'
        - $ref: '#/components/parameters/SkipLines'
        - $ref: '#/components/parameters/Reissue'
        - $ref: '#/components/parameters/RegistrationCode'
      requestBody: {$ref: '#/components/requestBodies/RosterBody'}
      responses:
        '200':
          description: The list's pupils, and those whom it leaves out.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClassRoster'}
              example:
                items:
                  - {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger, created: true, code: 7KD3M-X9TAF-4RHC,
                    codeIssuedAt: '2026-01-01T10:00:00Z'}
                missing: []
                renamed: []
                skipped: []
                warnings: []
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ClassForbidden'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '409': {$ref: '#/components/responses/ClassConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes/{classId}/roster.csv:
    parameters:
      - $ref: '#/components/parameters/ClassId'
    post:
      operationId: importClassRosterForCsv
      tags: [Classes]
      summary: Import a class's list, and get its codes as CSV
      description: As `importClassRoster`. The columns are `name`, `id` and `code`.
      parameters:
        - $ref: '#/components/parameters/NameColumns'
        - $ref: '#/components/parameters/IdColumn'
        - $ref: '#/components/parameters/SkipLines'
        - $ref: '#/components/parameters/Reissue'
        - $ref: '#/components/parameters/RegistrationCode'
        - $ref: '#/components/parameters/Separator'
      requestBody: {$ref: '#/components/requestBodies/RosterBody'}
      responses:
        '200':
          description: The codes.
          headers:
            Roster-Warnings:
              description: The code and line of each warning, if there is one.
              schema: {type: string}
            Content-Disposition:
              description: A file name for saving it.
              required: true
              schema: {type: string}
          content:
            text/csv:
              schema: {type: string, format: binary}
              example: "name,id,code\r\nDigger,,7KD3M-X9TAF-4RHC\r\n"
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ClassForbidden'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '409': {$ref: '#/components/responses/ClassConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes/{classId}/roster/preview:
    parameters:
      - $ref: '#/components/parameters/ClassId'
    post:
      operationId: previewClassRoster
      tags: [Classes]
      summary: See how a class's list would be read, and who is new or missing
      description: It imports nothing, and answers 200 however doubtful the list is.
      parameters:
        - $ref: '#/components/parameters/NameColumns'
        - $ref: '#/components/parameters/IdColumn'
        - $ref: '#/components/parameters/SkipLines'
      requestBody: {$ref: '#/components/requestBodies/RosterBody'}
      responses:
        '200':
          description: The names as read, the lines left out, and the doubts.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RosterPreview'}
              example:
                columns: [{number: 1, heading: Name, samples: [Digger]}]
                nameColumns: [1]
                items: [{line: 2, name: Digger, known: false}]
                missing: []
                renamed: []
                skipped: [{line: 1, text: Name, reason: header, detail: It names the columns.}]
                doubts: []
                warnings: []
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes/{classId}/pupils:
    parameters:
      - $ref: '#/components/parameters/ClassId'
    get:
      operationId: listPupils
      tags: [Classes]
      summary: List a class's pupils
      description: They come in the order that they were added.
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of pupils.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PupilPage'}
              example: {items: []}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    post:
      operationId: addPupil
      tags: [Classes]
      summary: Add one pupil
      description: >-
        They enter those of the class's contests that still take entrants. A second pupil of one name needs an
        `externalId`, so a repeated request gets 409 and makes no second account.
      parameters:
        - $ref: '#/components/parameters/RegistrationCode'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PupilRequest'}
            example: {name: Digger}
      responses:
        '201':
          description: The pupil, with a code that is shown this once.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Pupil'}
              example: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger, created: true, code: 7KD3M-X9TAF-4RHC,
                codeIssuedAt: '2026-01-01T10:00:00Z'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ClassForbidden'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '409': {$ref: '#/components/responses/ClassConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes/{classId}/pupils/{pupilId}:
    parameters:
      - $ref: '#/components/parameters/ClassId'
      - $ref: '#/components/parameters/PupilId'
    get:
      operationId: getPupil
      tags: [Classes]
      summary: Read a pupil
      description: The code is stored only as a hash, and so cannot be read again.
      responses:
        '200':
          description: The pupil.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Pupil'}
              example: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger, codeIssuedAt: '2026-01-01T10:00:00Z'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    patch:
      operationId: changePupil
      tags: [Classes]
      summary: Change a pupil's name or external id
      description: The name changes in the class's contests too. A later list may still use the former name.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PupilChangeRequest'}
            example: {name: Deep Digger}
      responses:
        '200':
          description: The pupil.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Pupil'}
              example: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Deep Digger, codeIssuedAt: '2026-01-01T10:00:00Z'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '409': {$ref: '#/components/responses/ClassConflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: removePupil
      tags: [Classes]
      summary: Remove a pupil
      description: Their account is deleted for good, with their scripts and their places in contests.
      responses:
        '204':
          description: The pupil is removed.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes/{classId}/pupils/{pupilId}/code:
    parameters:
      - $ref: '#/components/parameters/ClassId'
      - $ref: '#/components/parameters/PupilId'
    post:
      operationId: replacePupilCode
      tags: [Classes]
      summary: Replace a pupil's code
      description: The old code and all the pupil's tokens stop working at once.
      responses:
        '200':
          description: The pupil, with a code that is shown this once.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Pupil'}
              example: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger, created: false, code: 7KD3M-X9TAF-4RHC,
                codeIssuedAt: '2026-01-01T10:00:00Z'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes/{classId}/codes:
    parameters:
      - $ref: '#/components/parameters/ClassId'
    post:
      operationId: replaceClassCodes
      tags: [Classes]
      summary: Replace the codes of a whole class
      description: As `replacePupilCode`, for every pupil or for those who have not used their code.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ClassCodesRequest'}
            example: {unusedOnly: true}
      responses:
        '200':
          description: Those who got a code, which is shown this once.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClassCodes'}
              example: {items: []}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes/{classId}/results:
    parameters:
      - $ref: '#/components/parameters/ClassId'
    get:
      operationId: getClassResults
      tags: [Classes]
      summary: Get the table of a class's pupils by its contests
      description: Scores and ranks are those of each contest's standings at this moment.
      responses:
        '200':
          description: The whole table.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClassResults'}
              example:
                contests:
                  - {id: 9a41c7e2-6d05-4b38-bf72-1e8d3c5a0f64, name: Week 1, type: escape, status: finished, basis: final,
                    createdAt: '2026-01-01T10:00:00Z'}
                items:
                  - id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21
                    name: Digger
                    results: [{contestId: 9a41c7e2-6d05-4b38-bf72-1e8d3c5a0f64, entrant: true, rank: 1, score: 14.2}]
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/classes/{classId}/results.csv:
    parameters:
      - $ref: '#/components/parameters/ClassId'
    get:
      operationId: downloadClassResults
      tags: [Classes]
      summary: Get a class's table as CSV
      description: After `name` and `id`, each contest has a column for the score and one for the rank.
      parameters:
        - $ref: '#/components/parameters/Separator'
      responses:
        '200':
          description: The table.
          headers:
            Content-Disposition:
              description: A file name for saving it.
              required: true
              schema: {type: string}
          content:
            text/csv:
              schema: {type: string, format: binary}
              example: "name,id,Week 1 score,Week 1 rank\r\nDigger,,14.2,1\r\n"
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/sign-ins:
    post:
      operationId: signIn
      tags: [Classes]
      summary: Exchange a pupil's code for a token
      description: >-
        It needs no key. A code that cannot be anyone's gets 401 `mistyped_code`, and one that is nobody's gets 401
        `wrong_code`. Both are limited by address. A pupil's twenty newest tokens work side by side.
      security: [{}, {apiKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SignInRequest'}
            example: {code: 7KD3M-X9TAF-4RHC}
      responses:
        '201':
          description: The token, shown this once.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SignIn'}
              example:
                token: byt_3f9c…
                expiresAt: '2026-01-01T22:00:00Z'
                player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
                class: {id: 5d2a7c94-0e6b-4f13-a8d7-3b9c1e4f6a20, name: Class 9b}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/sign-ins/current:
    delete:
      operationId: signOut
      tags: [Classes]
      summary: End the token that this request is sent with
      description: The player's other tokens go on working. An API key gets 403 `not_a_token`.
      responses:
        '204':
          description: The token has ended.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ClassForbidden'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests:
    post:
      operationId: createContest
      tags: [Contests]
      summary: Create a contest
      description: The caller is its organiser. One with too many unfinished contests gets 429 `too_many_contests`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ContestRequest'}
            example: {name: Class 9b, type: escape}
      responses:
        '201':
          description: The contest, with its code.
          headers:
            Location:
              description: The contest's path.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Contest'}
              examples:
                contest: {$ref: '#/components/examples/OpenContest'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ClassNotFound'}
        '409': {$ref: '#/components/responses/ClassConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: listContests
      tags: [Contests]
      summary: List the contests that the caller organises or is in
      description: The newest comes first.
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of contests.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContestPage'}
              example: {items: []}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/join:
    post:
      operationId: joinContest
      tags: [Contests]
      summary: Join a contest by its code
      description: >-
        An entrant who joins again gets 200 and changes nothing, with `warnings` if they gave another `name`. A wrong
        code, or one that is off, is 404 `code_not_found`. One who is `excluded` gets 403 `entrant_removed` or
        `entrant_moved`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JoinContestRequest'}
            example: {code: K7QM-2XPD}
      responses:
        '200':
          description: The contest, with `entrant`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Contest'}
              examples:
                contest: {$ref: '#/components/examples/OpenContest'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    get:
      operationId: getContest
      tags: [Contests]
      summary: Get a contest, or wait for it to finish
      description: Whoever has its id may read a contest, its standings and its rounds.
      security: [{}, {apiKey: []}]
      parameters:
        - name: wait
          in: query
          description: The most seconds to hold the answer until `status` is `finished`.
          schema: {type: integer, format: int32, minimum: 0, maximum: 60, default: 0}
      responses:
        '200':
          description: The contest as the caller may see it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Contest'}
              examples:
                contest: {$ref: '#/components/examples/OpenContest'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    patch:
      operationId: changeContest
      tags: [Contests]
      summary: Change a contest
      description: >-
        For the organiser, until it closes. Members that are left out stay as they are. `mining`, `format` and
        `rounds` can change only before the start.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ContestChangeRequest'}
            example: {joinByCode: false}
      responses:
        '200':
          description: The changed contest.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Contest'}
              examples:
                contest: {$ref: '#/components/examples/OpenContest'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: deleteContest
      tags: [Contests]
      summary: Delete a contest
      description: >-
        For the organiser. Its entries and standings go. Accounts that its roster made stay, and so do its games.
      responses:
        '204':
          description: It is deleted.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/start:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    post:
      operationId: startContest
      tags: [Contests]
      summary: Start a mining contest
      description: For the organiser. Nobody can join afterwards. Starting it again changes nothing.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: The contest, whose first round begins within moments.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Contest'}
              examples:
                contest: {$ref: '#/components/examples/OpenContest'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/close:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    post:
      operationId: closeContest
      tags: [Contests]
      summary: Close a contest now
      description: >-
        For the organiser. It is `closing` until the last scripts are scored on the final seeds, or the round under
        way is over. Closing it again changes nothing.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: The contest.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Contest'}
              examples:
                contest: {$ref: '#/components/examples/OpenContest'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/roster:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    post:
      operationId: importRoster
      tags: [Contests]
      summary: Make an account and an entrant for each name on a roster
      description: >-
        For the organiser. The keys are shown this once. A name that the roster has already is listed with no key, or
        with a new one if `reissue` is true, so a lost answer can be asked for again. A slight doubt is an item of
        `warnings`. A grave one is an item of a 422's `errors`, and then nothing is imported. Each new account counts as a registration.
      parameters:
        - $ref: '#/components/parameters/NameColumns'
        - $ref: '#/components/parameters/IdColumn'
        - $ref: '#/components/parameters/SkipLines'
        - $ref: '#/components/parameters/Reissue'
        - $ref: '#/components/parameters/RegistrationCode'
      requestBody: {$ref: '#/components/requestBodies/RosterBody'}
      responses:
        '200':
          description: The roster's rows, in its order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Roster'}
              example:
                items:
                  - {id: 1c6f0b52-8a3d-4e79-b5c4-90d2e7a1f836, name: Digger, created: true, apiKey: by_3f9c…}
                skipped: [{line: 1, text: Name, reason: header, detail: It names the columns.}]
                warnings: []
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/roster.csv:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    post:
      operationId: importRosterForCsv
      tags: [Contests]
      summary: Import a roster, and get its keys as CSV
      description: As `importRoster`. The columns are `name` and `key`, and `id` if the roster has ids.
      parameters:
        - $ref: '#/components/parameters/NameColumns'
        - $ref: '#/components/parameters/IdColumn'
        - $ref: '#/components/parameters/SkipLines'
        - $ref: '#/components/parameters/Reissue'
        - $ref: '#/components/parameters/RegistrationCode'
        - $ref: '#/components/parameters/Separator'
      requestBody: {$ref: '#/components/requestBodies/RosterBody'}
      responses:
        '200':
          description: The keys.
          headers:
            Roster-Warnings:
              description: The code and line of each warning, if there is one, as in `doubtful_row;line=1`.
              schema: {type: string}
            Content-Disposition:
              description: A file name for saving it.
              required: true
              schema: {type: string}
          content:
            text/csv:
              schema: {type: string, format: binary}
              example: "name,key\r\nDigger,by_3f9c…\r\n"
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/roster/preview:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    post:
      operationId: previewRoster
      tags: [Contests]
      summary: See how a roster would be read
      description: For the organiser. It imports nothing, and answers 200 however doubtful the list is.
      parameters:
        - $ref: '#/components/parameters/NameColumns'
        - $ref: '#/components/parameters/IdColumn'
        - $ref: '#/components/parameters/SkipLines'
      requestBody: {$ref: '#/components/requestBodies/RosterBody'}
      responses:
        '200':
          description: The names as read, the lines left out, and the doubts.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RosterPreview'}
              example:
                columns: [{number: 1, heading: Name, samples: [Digger]}]
                nameColumns: [1]
                items: [{line: 2, name: Digger, known: false}]
                missing: []
                skipped: [{line: 1, text: Name, reason: header, detail: It names the columns.}]
                doubts: []
                warnings: []
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/entrants:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    get:
      operationId: listEntrants
      tags: [Contests]
      summary: List a contest's entrants
      description: For the organiser. They come in the order that they joined.
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of entrants.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EntrantPage'}
              example:
                items:
                  - id: 1c6f0b52-8a3d-4e79-b5c4-90d2e7a1f836
                    name: Digger
                    origin: roster
                    player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}
                    entries: 0
                    awaitingScore: false
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    post:
      operationId: addHouseBot
      tags: [Contests]
      summary: Add a house bot to a mining contest
      description: For the organiser, before the start. Adding the same bot again changes nothing.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HouseBotRequest'}
            example: {bot: greedy}
      responses:
        '200':
          description: The bot as an entrant.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Entrant'}
              example: {id: e4a97d10-3b6c-4f28-8d51-7c0b2a9e6f43, name: House bot greedy, origin: bot, bot: greedy,
                entries: 0, awaitingScore: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/entrants/{entrantId}:
    parameters:
      - $ref: '#/components/parameters/ContestId'
      - $ref: '#/components/parameters/EntrantId'
    patch:
      operationId: renameEntrant
      tags: [Contests]
      summary: Rename an entrant
      description: >-
        For the organiser, at any time. An account that this contest made is renamed too, unless its holder has
        changed its name or key. A house bot is 409 `house_bot`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntrantChangeRequest'}
            example: {name: Digger}
      responses:
        '200':
          description: The renamed entrant.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Entrant'}
              example: {id: 1c6f0b52-8a3d-4e79-b5c4-90d2e7a1f836, name: Digger, origin: code, entries: 0,
                awaitingScore: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    delete:
      operationId: removeEntrant
      tags: [Contests]
      summary: Remove an entrant
      description: >-
        For the organiser, at any time. The entrant leaves the standings, and their scripts go. The account stays, and
        cannot join again. A duel under way is played out, and goes to the opponent.
      responses:
        '204':
          description: The entrant is removed.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/removals:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    get:
      operationId: listRemovals
      tags: [Contests]
      summary: List the entrants who were removed
      description: For the organiser. They come in the order of their removal. House bots are not listed.
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of removals.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RemovalPage'}
              example:
                items: [{id: 1c6f0b52-8a3d-4e79-b5c4-90d2e7a1f836, name: Digger, removedAt: '2026-01-01T10:05:00Z'}]
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/removals/{entrantId}:
    parameters:
      - $ref: '#/components/parameters/ContestId'
      - $ref: '#/components/parameters/EntrantId'
    delete:
      operationId: takeRemovalBack
      tags: [Contests]
      summary: Let a removed entrant back in
      description: >-
        For the organiser, until the contest closes. The entrant has their id, name and duels again, but not their
        scripts. One who was removed before the start can come back after it only for a Swiss round.
      responses:
        '204':
          description: They are an entrant again.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/entrants/{entrantId}/key:
    parameters:
      - $ref: '#/components/parameters/ContestId'
      - $ref: '#/components/parameters/EntrantId'
    post:
      operationId: reissueKey
      tags: [Contests]
      summary: Give an entrant a new key
      description: >-
        For the organiser. If the entrant's key is one that this contest made, it is replaced and stops working. Any
        other entrant is 403 `not_from_roster`, unless `move` is true. A house bot and a pupil of the contest's class
        always are.
      parameters:
        - $ref: '#/components/parameters/RegistrationCode'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntrantKeyRequest'}
            example: {move: true}
      responses:
        '200':
          description: The new key, shown this once.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RosterRow'}
              example: {id: 1c6f0b52-8a3d-4e79-b5c4-90d2e7a1f836, name: Digger, created: false, apiKey: by_3f9c…}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/entrants/{entrantId}/entries:
    parameters:
      - $ref: '#/components/parameters/ContestId'
      - $ref: '#/components/parameters/EntrantId'
    get:
      operationId: listContestEntries
      tags: [Contests]
      summary: List an entrant's scripts and their scores
      description: >-
        For the organiser and that entrant. The last 50 are kept, and the newest comes first. Once a contest with
        `openScripts` has finished, anyone gets the script that counted.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of entries.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContestEntryPage'}
              example:
                items:
                  - {number: 1, status: scoring, source: move = x_dir, enteredAt: '2026-01-01T10:00:00Z'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/entry:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    put:
      operationId: enterContest
      tags: [Contests]
      summary: Enter a script in an escape contest, or a mining contest of scripts
      description: >-
        For an entrant, until the close. It is scored on the practice seeds, and the last one counts. The present
        script again changes nothing.
      requestBody:
        required: true
        description: A script, or its bare source as plain text, which is decoded as for a submission.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScriptRequest'}
            example: {source: move = x_dir}
          text/plain:
            schema: {type: string}
            example: move = x_dir
      responses:
        '200':
          description: This script was the entry already, and is not being scored.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContestEntry'}
              example:
                number: 1
                status: scored
                source: move = x_dir
                enteredAt: '2026-01-01T10:00:00Z'
                practice: {score: 21.875, interval: {low: 20.9, high: 22.85}, endings: {caught: 1000}, errorCodes: []}
        '202':
          description: The entry, stored and being scored.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContestEntry'}
              example: {number: 1, status: scoring, source: move = x_dir, enteredAt: '2026-01-01T10:00:00Z'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: getContestEntry
      tags: [Contests]
      summary: Get the caller's last script, or wait for its score
      description: The answer is 404 `entry_not_found` until the caller has entered a script.
      parameters:
        - name: wait
          in: query
          description: The most seconds to hold the answer while `status` is `scoring`.
          schema: {type: integer, format: int32, minimum: 0, maximum: 60, default: 0}
      responses:
        '200':
          description: The entry as it is now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContestEntry'}
              example:
                number: 1
                status: scored
                source: move = x_dir
                enteredAt: '2026-01-01T10:00:00Z'
                practice: {score: 21.875, interval: {low: 20.9, high: 22.85}, endings: {caught: 1000}, errorCodes: []}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/entry/samples/{opponent}:
    parameters:
      - $ref: '#/components/parameters/ContestId'
      - name: opponent
        in: path
        required: true
        description: A house bot's name, or the id of an entrant who has entered a script.
        schema: {type: string}
        example: greedy
    get:
      operationId: getContestSample
      tags: [Contests]
      summary: Watch the caller's last script play a sample game
      description: For an entrant of a contest with the format `scripts`. It is played as a sample in the arena is.
      parameters:
        - $ref: '#/components/parameters/SampleGame'
      responses:
        '200':
          description: The game, with every turn.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Simulation'}
              example:
                type: mining
                status: finished
                turn: 10
                seed: sample/0
                seats:
                  - {seat: 0, score: 20, submitted: false}
                  - {seat: 1, score: 0, submitted: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/duel:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    get:
      operationId: getContestDuel
      tags: [Contests]
      summary: Get the caller's duel in a mining contest, or wait for the next
      description: For an entrant. Play the game through its own routes, and then ask again.
      parameters:
        - name: wait
          in: query
          description: The most seconds to hold the answer while `status` is `waiting`.
          schema: {type: integer, format: int32, minimum: 0, maximum: 60, default: 0}
      responses:
        '200':
          description: What the caller has to do now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NextDuel'}
              example:
                status: playing
                round: 1
                gameId: 3f2b8c9e-1d7a-4e55-8b1c-6a9e2d4f7c10
                seat: 0
                opponent: {id: e4a97d10-3b6c-4f28-8d51-7c0b2a9e6f43, name: House bot greedy}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/ContestForbidden'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '409': {$ref: '#/components/responses/ContestConflict'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/rounds:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    get:
      operationId: listContestRounds
      tags: [Contests]
      summary: List the rounds of a mining contest
      description: Those that have begun, from the first. A contest of scripts has none.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of rounds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoundPage'}
              example:
                items:
                  - round: 1
                    finished: true
                    byes: []
                    duels:
                      - gameId: 3f2b8c9e-1d7a-4e55-8b1c-6a9e2d4f7c10
                        reason: turn_limit
                        winner: 0
                        seats:
                          - {id: 1c6f0b52-8a3d-4e79-b5c4-90d2e7a1f836, name: Digger, ore: 60}
                          - {id: e4a97d10-3b6c-4f28-8d51-7c0b2a9e6f43, name: House bot greedy, ore: 45}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/standings:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    get:
      operationId: listContestStandings
      tags: [Contests]
      summary: List a contest's standings
      description: >-
        The best comes first, and ties share a rank (1, 1, 3). Entrants with no score come last, with no rank.
        While a contest of scripts is `closing`, the order is still that of practice, and each entrant with a script has
        a `finalScore` or is `awaitingScore`.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of the standings.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContestStandingPage'}
              example:
                basis: practice
                items:
                  - rank: 1
                    entrant: {id: 1c6f0b52-8a3d-4e79-b5c4-90d2e7a1f836, name: Digger}
                    score: 21.875
                    interval: {low: 20.9, high: 22.85}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/contests/{contestId}/standings.csv:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    get:
      operationId: downloadContestStandings
      tags: [Contests]
      summary: Download all of a contest's standings as CSV
      description: >-
        UTF-8 with a byte-order mark, and CRLF. A name that a spreadsheet would take for a formula gets an apostrophe
        before it.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Separator'
      responses:
        '200':
          description: The standings.
          headers:
            Content-Disposition:
              description: A file name for saving it.
              required: true
              schema: {type: string}
          content:
            text/csv:
              schema: {type: string, format: binary}
              example: "rank,name,score,low,high,seeds\r\n1,Digger,21.875,20.9,22.85,final\r\n"
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/ContestNotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/games/{id}/replay:
    parameters:
      - $ref: '#/components/parameters/GameId'
    get:
      operationId: getReplay
      tags: [Turns]
      summary: Download a finished game
      description: >-
        One self-contained file, which any server can verify. Scripts, their starting variables and their error are in
        their owner's file alone.
      security: [{}, {apiKey: []}]
      responses:
        '200':
          description: The file.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Replay'}
              examples:
                escape: {$ref: '#/components/examples/EscapeReplay'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409':
          description: The game is not over (`game_not_finished`).
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example:
                title: Conflict
                status: 409
                code: game_not_finished
                detail: The game is not over, and a replay would give away its seed.
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/replays/verify:
    post:
      operationId: verifyReplay
      tags: [Analysis]
      summary: Play a replay file again
      description: >-
        Says whether the rules lead to the recorded scores and result, and stores nothing. Scripts in the file run
        again. An ending that no move explains is taken as recorded. A body that is no replay is a 422, and so is a
        `format` that this server does not know (`unknown_format` in `errors`). With no key, it counts against the
        address's rate `replay_checks`.
      security: [{}, {apiKey: []}]
      parameters:
        - name: trace
          in: query
          description: Whether to answer with all that is needed to watch the game.
          schema: {type: boolean, default: false}
        - name: afterTurn
          in: query
          description: With `trace`, only turns after this one.
          schema: {type: integer, format: int32, minimum: 0}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReplayRequest'}
            example:
              format: 1
              type: escape
              seed: s
              start: {turn: 1, escape: {player: {x: 3, 'y': 9}, stairs: {x: 50, 'y': 4}}}
              turns: [{turn: 1, seats: [{seat: 0, origin: submitted, program: {move: east}, score: 7}]}]
              result: {reason: resigned}
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReplayVerdict'}
              example:
                valid: false
                turn: 1
                pointer: /turns/0/seats/0/score
                detail: Seat 0 has a score of 1 after turn 1, and the file says 7.
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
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

  /v1/evaluations:
    post:
      operationId: createEvaluation
      tags: [Evaluations]
      summary: Play a program on many seeds
      description: >-
        Game i, from 0, has the seed `<seed>/i`, so any one can be simulated again. Duels come in pairs on one board:
        game i has the seed `<seed>/⌊i/2⌋`, with `program` in seat i mod 2. The same request always gives the same
        summary. A player with too many unfinished evaluations gets 429 `too_many_evaluations`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EvaluationRequest'}
            example: {type: escape, program: {source: move = x_dir}, baseline: {move: stay}, games: 1000, seed: s}
      responses:
        '202':
          description: The evaluation, stored and waiting for its turn.
          headers:
            Location:
              description: The evaluation's path.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Evaluation'}
              examples:
                queued: {$ref: '#/components/examples/QueuedEvaluation'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}
    get:
      operationId: listEvaluations
      tags: [Evaluations]
      summary: List the caller's evaluations
      description: Newest first. A finished evaluation is kept until its `expiresAt`.
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of evaluations.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EvaluationPage'}
              example: {items: []}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/evaluations/{evaluationId}:
    parameters:
      - $ref: '#/components/parameters/EvaluationId'
    get:
      operationId: getEvaluation
      tags: [Evaluations]
      summary: Get an evaluation, or wait for it to finish
      description: >-
        For its owner only; anyone else gets 404 `evaluation_not_found`. With `wait`, the answer is held until the
        evaluation has finished, the time is up or the server is stopping.
      parameters:
        - name: wait
          in: query
          description: The most seconds to hold the answer.
          schema: {type: integer, format: int32, minimum: 0, maximum: 60, default: 0}
      responses:
        '200':
          description: The evaluation as it is now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Evaluation'}
              examples:
                done: {$ref: '#/components/examples/DoneEvaluation'}
                queued: {$ref: '#/components/examples/QueuedEvaluation'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/evaluations/{evaluationId}/cancel:
    parameters:
      - $ref: '#/components/parameters/EvaluationId'
    post:
      operationId: cancelEvaluation
      tags: [Evaluations]
      summary: Cancel an evaluation
      description: >-
        Cancelling again changes nothing. An evaluation that is `done` or `failed` gives 409 `evaluation_finished`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: The cancelled evaluation.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Evaluation'}
              example:
                id: 5d1e7a40-93c2-4f6b-b0d8-2c7e9a1f4b35
                type: escape
                status: cancelled
                seed: s
                games: 100000
                gamesPlayed: 25000
                progress: 0.25
                escape:
                  rules: {width: 60, height: 30, wrap: true, robotsPerLevel: 4, turnLimit: 300, crashScoring: per_robot}
                createdAt: '2026-01-01T10:00:00Z'
                finishedAt: '2026-01-01T10:00:02Z'
                expiresAt: '2026-01-08T10:00:02Z'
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

  /v1/candidates:
    post:
      operationId: tryCandidates
      tags: [Analysis]
      summary: Try many mining programs from one position
      description: >-
        Plays one turn for each candidate against the same reply, and stores nothing. The position is read as in a
        simulation. An answer that would pass 8 MiB is a 422.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CandidatesRequest'}
            example:
              type: mining
              seat: 0
              candidates: [{source: mine}, {source: forward}]
              reply: {source: forward}
              mining:
                board: ['.g...', '.....']
                robots: [{x: 0, 'y': 0, facing: east}, {x: 4, 'y': 1, facing: west}]
      responses:
        '200':
          description: What each candidate leads to.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Candidates'}
              example:
                type: mining
                seed: s
                results:
                  - status: active
                    turn: 2
                    robots:
                      - {x: 0, 'y': 0, facing: east, energy: 110, score: 20, effects: []}
                      - {x: 3, 'y': 1, facing: west, energy: 115, score: 0, effects: []}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/OtherProblem'}

  /v1/steps:
    post:
      operationId: step
      tags: [Analysis]
      summary: Play one turn in each of many games
      description: >-
        Begins games and plays their turns, and stores nothing: the client carries each game as a `state`, which any
        instance takes. A fault in one item refuses the request, and its pointer names the item. It is also a 422 if the
        different scripts pass 512 KiB or 250,000,000 operations together, or if the answer would pass 8 MiB.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/StepsRequest'}
            example:
              type: escape
              items:
                - {seed: a, rules: {turnLimit: 50}}
                - {state: EgZ5FTEAZXNjYXBlAGIAAFt7fSwxLDEsMCw5MzAsMTA0MixbNTQ5LDExODQsMjI3LDExNTJdLFtdLHt9LHt9LDBd, programs: [{move: east}]}
      responses:
        '200':
          description: Each game after its turn, as an owner sees it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Steps'}
              example:
                type: mining
                results:
                  - state: UU3ZsjEAbWluaW5nAGIAAFt7fSwyLDEsWyIuLi4iXSxbWzAsMCwiZWFzdCIsMTEwLDIwLFtdXSxbMiwwLCJ3ZXN0IiwxMjAsMCxbXV1dLFtdLG51bGxd
                    turn: 2
                    points: [20, 0]
                    finished: false
                    mining:
                      rules: {turnLimit: 10, pointLimit: 100, turnSeconds: 60, playbackSeconds: 0, blockBudget: 6,
                        startEnergy: 100, rechargeEnergy: 20, moveCost: 5, rotateCost: 3, mineCost: 10, placeCost: 7,
                        batteryEnergy: 50, effectMovements: 10, powerDowns: false}
                      firstSeat: 1
                      board: ['...']
                      robots:
                        - {x: 0, 'y': 0, facing: east, energy: 110, score: 20, effects: []}
                        - {x: 2, 'y': 0, facing: west, energy: 120, score: 0, effects: []}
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
      description: >-
        The `apiKey` from `POST /v1/players`, an app's key, a token that an app issued, or the operator's key. A wrong one
        is a 401 on every route. An app's key gets 403 `players_only` where only a player can act, and a token gets 403
        `managed_account` on changes to its account.

  parameters:
    GameId:
      name: id
      in: path
      required: true
      description: The game's id.
      schema: {type: string}
    AppId:
      name: appId
      in: path
      required: true
      description: The app's id.
      schema: {type: string}
    ExternalId:
      name: externalId
      in: path
      required: true
      description: The app's own id for the user, of 1 to 200 characters, percent-encoded.
      schema: {type: string}
    EventId:
      name: eventId
      in: path
      required: true
      description: The event's id.
      schema: {type: string}
    EvaluationId:
      name: evaluationId
      in: path
      required: true
      description: The evaluation's id.
      schema: {type: string}
    SampleGame:
      name: game
      in: query
      description: Game i has the seed `sample/⌊i/2⌋`, and the caller's script sits in seat i mod 2.
      schema: {type: integer, format: int32, minimum: 0, maximum: 99999, default: 0}
    ClassId:
      name: classId
      in: path
      required: true
      description: The class's id.
      schema: {type: string}
    PupilId:
      name: pupilId
      in: path
      required: true
      description: The pupil's id, which is their id as a player.
      schema: {type: string}
    ContestId:
      name: contestId
      in: path
      required: true
      description: The contest's id.
      schema: {type: string}
    EntrantId:
      name: entrantId
      in: path
      required: true
      description: The entrant's id in this contest.
      schema: {type: string}
    NameColumns:
      name: nameColumns
      in: query
      description: >-
        The columns that make up a name, from 1, joined in this order. It turns guessing off: every line is then a
        name, apart from a header, what is above that, lines with no name, and `skipLines`.
      style: form
      explode: false
      schema: {type: array, maxItems: 10, items: {type: integer, format: int32, minimum: 1}}
      example: [2, 1]
    IdColumn:
      name: idColumn
      in: query
      description: The column, from 1, of an id that tells apart two pupils of one name.
      schema: {type: integer, format: int32, minimum: 1, maximum: 1000}
    SkipLines:
      name: skipLines
      in: query
      description: The lines to leave out, from 1. Empty lines count.
      style: form
      explode: false
      schema: {type: array, items: {type: integer, format: int32, minimum: 1}}
      example: [1, 2, 3]
    Reissue:
      name: reissue
      in: query
      description: Whether names that the roster has already get a new key, unless they replaced theirs themselves.
      schema: {type: boolean, default: false}
    RegistrationCode:
      name: Registration-Code
      in: header
      description: The operator's registration code, on a server that has one. Encode `%` and all but ASCII as in a URL.
      schema: {type: string}
    Separator:
      name: separator
      in: query
      description: '`semicolon` also writes decimal commas, as spreadsheets in much of Europe expect.'
      schema: {type: string, enum: [comma, semicolon], default: comma}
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
    DraftETag:
      description: A strong tag that changes with the stored draft, its revision and its turn.
      required: true
      schema: {type: string}
    ScriptETag:
      description: A strong tag that is different after each save.
      required: true
      schema: {type: string}
    RetryAfter:
      description: Seconds to wait before sending the request again.
      required: true
      schema: {type: integer, format: int32}

  requestBodies:
    RosterBody:
      required: true
      description: >-
        Names, or a file as it was saved: CSV or one name a line, decoded as for a submission. Send a file's own bytes,
        and declare its `charset` unless it is UTF-8.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/RosterRequest'}
          example: {names: [Digger, Driller]}
        text/csv:
          schema: {type: string}
          example: "First name;Last name\r\nDigger;One\r\nDriller;Two\r\n"
        text/plain:
          schema: {type: string}
          example: "Digger\nDriller\n"
    DraftBody:
      required: true
      description: A program and an editor's state, or bare source as plain text, which is read as a submission's is.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/DraftRequest'}
          examples:
            blocks:
              summary: Mining Duel, as blocks
              value:
                blocks:
                  - {op: forward}
                  - {op: loop, times: 3, body: [{op: mine}, {op: forward}]}
            editor:
              summary: Factory Escape, a script and its editor's state
              value: {source: move = x_dir, editorState: '{"cursor": 4}'}
        text/plain:
          schema: {type: string}
          example: 'forward; loop 3 { mine; forward }'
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
            duelScript:
              summary: Mining Duel, a script
              value: {script: 'program = [[3, mine, forward], right]'}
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
    SavedScriptNow:
      description: The script as it is stored.
      headers:
        ETag: {$ref: '#/components/headers/ScriptETag'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/SavedScript'}
          example: {name: first, bytes: 12, updatedAt: '2026-01-01T10:00:00Z', source: move = north}
    DraftNow:
      description: What is in the coding panel now.
      headers:
        ETag: {$ref: '#/components/headers/DraftETag'}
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
          description: '`Bearer`, or `Bearer error="invalid_token"` for a wrong bearer key.'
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
      description: >-
        The caller is not in this game (`not_a_player`), the seat is another's (`not_your_seat`), no seat
        is reserved for the caller (`not_invited`), or the operator
        forbids it: `registration_code_required`, `wrong_registration_code`, `player_blocked` or `not_the_operator`.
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
        The path names nothing: `game_not_found`, `turn_not_found`, `seat_not_found`, `program_not_found`,
        `player_not_found`, `rematch_not_found` or `route_not_found`.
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
        earlier turn, or the deadline has passed), `turn_not_open` (a later one), `already_submitted`, `game_full`,
        `game_not_finished`, `opponent_gone` or `turn_open` (another player may still be writing).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Conflict
            status: 409
            code: turn_closed
            detail: Turn 2 is over. The open turn is 3.
    AppForbidden:
      description: >-
        The route needs an app's key (`apps_only`) or the operator's (`not_the_operator`), or the app is blocked
        (`player_blocked`).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Forbidden
            status: 403
            code: not_the_operator
            detail: This route needs the operator's key.
    AppNotFound:
      description: >-
        The path names nothing: `app_not_found`, `player_not_found` or `event_not_found`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Not Found
            status: 404
            code: app_not_found
            detail: There is no app with this id.
    AppConflict:
      description: The app has no webhook (`no_webhook`), or a cursor is past the end of its feed (`cursor_ahead`).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Conflict
            status: 409
            code: no_webhook
            detail: This app has no `webhookUrl`. The operator can give it one.
    CursorExpired:
      description: Events after the cursor have expired (`cursor_expired`).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Gone
            status: 410
            code: cursor_expired
            detail: Events are kept for 7 days, and some after this cursor are gone.
    ClassForbidden:
      description: 'The caller may not do this: `registration_code_required`, `wrong_registration_code` or `not_a_token`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Forbidden
            status: 403
            code: wrong_registration_code
            detail: This is not the server's registration code.
    ClassNotFound:
      description: 'The caller has no such class or pupil: `class_not_found` or `pupil_not_found`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Not Found
            status: 404
            code: class_not_found
            detail: You have no class with this id.
    ClassConflict:
      description: >-
        The class cannot take this: `class_full`, `contest_full`, `too_many_class_contests`, `pupil_name_taken` or
        `external_id_taken`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Conflict
            status: 409
            code: class_full
            detail: A class may have 500 pupils. This one has 500, and would get 1 more.
    ContestForbidden:
      description: >-
        The caller may not do this: `not_the_organiser`, `not_an_entrant`, `not_your_entries`, `not_from_roster`,
        `entrant_removed`, `entrant_moved`, `registration_code_required` or `wrong_registration_code`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Forbidden
            status: 403
            code: not_the_organiser
            detail: Only this contest's organiser may do that.
    ContestNotFound:
      description: >-
        The request names nothing: `contest_not_found`, `code_not_found`, `entrant_not_found` or `entry_not_found`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Not Found
            status: 404
            code: contest_not_found
            detail: There is no contest with this id.
    ContestConflict:
      description: >-
        The request is wrong for the contest as it is: `contest_started`, `contest_closed`, `contest_full`,
        `house_bot`, `name_taken`, `organiser_cannot_enter`, `too_few_entrants`, `too_many_rounds` or
        `wrong_contest_type`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Conflict
            status: 409
            code: contest_closed
            detail: This contest has closed.
    PreconditionFailed:
      description: The request's `If-Match` or `If-None-Match` does not hold (`precondition_failed`).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Precondition Failed
            status: 412
            code: precondition_failed
            detail: The request's If-Match or If-None-Match does not hold for what is stored now, so nothing was done.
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
      description: The route does not take this `Content-Type`, charset or `Content-Encoding` (`unsupported_media_type`).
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
      description: The caller is over a rate limit (`rate_limited`) or a quota, such as `too_many_open_games`.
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
        The server cannot answer now (`busy`, `database_unavailable`, `database_full` or `database_conflict`).
        A change may have been stored just before the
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
        Any other error: 403 `player_blocked`, 405 `method_not_allowed`, 408 `upload_too_slow`,
        412 `precondition_failed`, 414 `url_too_long`, 431 `headers_too_large` or 500 `internal_error`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Method Not Allowed
            status: 405
            code: method_not_allowed
            detail: This route takes GET, HEAD, OPTIONS, not DELETE.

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
    UnscoredEntry:
      summary: A script that has just been entered
      value: {status: scoring, source: move = x_dir, enteredAt: '2026-01-01T10:00:00Z', entriesLeftToday: 9}
    ScoredEntry:
      summary: An entry with its score
      value:
        status: scored
        source: move = x_dir
        enteredAt: '2026-01-01T10:00:00Z'
        entriesLeftToday: 9
        score: 21.875
        interval: {low: 20.9, high: 22.85}
        endings: {caught: 968, hit_heap: 12, turn_limit: 20}
        errorCodes: []
    RatedEntry:
      summary: An entry of the arena with its rating
      value:
        status: scored
        script: 'program = [[3, mine, forward], right]'
        enteredAt: '2026-01-01T10:00:00Z'
        entriesLeftToday: 9
        score: 1011.6
        interval: {low: 820.3, high: 1202.9}
        errorCodes: []
        opponents:
          - {bot: idle, games: 60, wins: 52, losses: 0, ties: 8}
          - {bot: greedy, games: 60, wins: 2, losses: 58, ties: 0}
          - {bot: expert, games: 60, wins: 0, losses: 60, ties: 0}
    OpenContest:
      summary: A new escape contest, as its organiser sees it
      value:
        id: a83e51c7-0d94-4b62-9f1e-5c7d2b8a4e06
        name: Class 9b
        type: escape
        status: open
        role: organiser
        joinByCode: true
        code: K7QM-2XPD
        entrants: 0
        createdAt: '2026-01-01T10:00:00Z'
        serverTime: '2026-01-01T10:00:00Z'
        escape:
          rules: {width: 60, height: 30, wrap: true, robotsPerLevel: 4, turnLimit: 300, crashScoring: per_robot}
          games: 1000
          openScripts: false
    QueuedEvaluation:
      summary: An evaluation that waits for its turn
      value:
        id: 5d1e7a40-93c2-4f6b-b0d8-2c7e9a1f4b35
        type: escape
        status: queued
        seed: s
        games: 3
        gamesPlayed: 0
        progress: 0
        escape:
          rules: {width: 60, height: 30, wrap: true, robotsPerLevel: 4, turnLimit: 300, crashScoring: per_robot}
        createdAt: '2026-01-01T10:00:00Z'
    DoneEvaluation:
      summary: An evaluation of three games
      value:
        id: 5d1e7a40-93c2-4f6b-b0d8-2c7e9a1f4b35
        type: escape
        status: done
        seed: s
        games: 3
        gamesPlayed: 3
        progress: 1
        escape:
          rules: {width: 60, height: 30, wrap: true, robotsPerLevel: 4, turnLimit: 300, crashScoring: per_robot}
        createdAt: '2026-01-01T10:00:00Z'
        finishedAt: '2026-01-01T10:00:01Z'
        expiresAt: '2026-01-08T10:00:01Z'
        summary:
          games: 3
          mean: 11
          interval: {low: 8.516, high: 13.484}
          standardDeviation: 1
          median: 11
          min: 10
          max: 12
          percentiles: {p1: 10.02, p5: 10.1, p10: 10.2, p25: 10.5, p50: 11, p75: 11.5, p90: 11.8, p95: 11.9, p99: 11.98}
          histogram: [{from: 10, to: 10, count: 1}, {from: 11, to: 11, count: 1}, {from: 12, to: 12, count: 1}]
          endings: {caught: 2, script_error: 1}
          errors:
            - {code: division_by_zero, detail: This divides by zero., line: 3, column: 5, count: 1, seed: s/1}
          best:
            - {seed: s/2, score: 12, reason: caught}
            - {seed: s/0, score: 11, reason: caught}
            - {seed: s/1, score: 10, reason: script_error}
          worst:
            - {seed: s/1, score: 10, reason: script_error}
            - {seed: s/0, score: 11, reason: caught}
            - {seed: s/2, score: 12, reason: caught}
    EscapeReplay:
      summary: An escape game of one turn, as its owner gets it
      value:
        format: 1
        type: escape
        id: 9c41d7a2-6e03-4b8f-a2c5-1f7b3e9d5a64
        createdAt: '2026-01-01T09:58:30Z'
        seed: s
        seats:
          - {seat: 0, player: {id: 7b0f3c1e-52d4-4c0b-9a57-0d1f6f3b8a21, name: Digger}, score: 1}
        start:
          turn: 1
          escape:
            rules: {width: 60, height: 30, wrap: true, robotsPerLevel: 4, turnLimit: 1, crashScoring: per_robot}
            level: 1
            score: 0
            player: {x: 3, 'y': 9}
            stairs: {x: 50, 'y': 4}
            robots: [{x: 9, 'y': 9}]
            heaps: []
        scripts: [move = east]
        turns:
          - turn: 1
            seats: [{seat: 0, origin: submitted, program: {move: east}, script: 0, score: 1}]
        endTurn: 1
        result: {reason: turn_limit}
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
        registrationCode:
          type: string
          nullable: true
          description: Needed where the operator has set one, and otherwise ignored.

    RenameRequest:
      type: object
      description: A player's new name.
      required: [name]
      additionalProperties: false
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: Not blank, with no control characters. It need not be unique.

    AppRequest:
      type: object
      description: A new app.
      required: [name]
      additionalProperties: false
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: The app's name, which only the operator and the app see.
        webhookUrl:
          type: string
          nullable: true
          maxLength: 2000
          description: The http or https address to which its events are posted.
        turnEvents:
          type: boolean
          nullable: true
          description: Whether the feed and the webhooks have `turn.finished` events. A new app has none.

    AppChangeRequest:
      type: object
      description: Changes to an app. A member that is left out stays as it is.
      additionalProperties: false
      properties:
        name:
          type: string
          nullable: true
          minLength: 1
          maxLength: 60
          description: A new name.
        webhookUrl:
          type: string
          nullable: true
          maxLength: 2000
          description: A new address for its events. The empty string removes it.
        turnEvents:
          type: boolean
          nullable: true
          description: Whether the feed and the webhooks have `turn.finished` events. A new app has none.

    AppSettingsRequest:
      type: object
      description: What an app may set for itself.
      additionalProperties: false
      properties:
        turnEvents:
          type: boolean
          nullable: true
          description: Whether the feed and the webhooks have `turn.finished` events. A new app has none.

    ReplacementRequest:
      type: object
      description: How a key or a secret is replaced.
      additionalProperties: false
      properties:
        overlapSeconds:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 2592000
          description: How long the old one still counts. The default is a day.

    TokenRequest:
      type: object
      description: A wish for a token.
      additionalProperties: false
      properties:
        expiresInSeconds:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 2592000
          description: How long it works. The default is an hour.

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
          description: One per seat. The default is the caller in seat 0, and any other seat open. An app takes no seat, and its own players are seated at once.
        metadata:
          type: object
          nullable: true
          maxProperties: 16
          additionalProperties: {type: string, maxLength: 500}
          description: Texts that only the creator sees, and can filter the list by. A key has 1 to 40 characters and no colon.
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
          description: 'A house bot: `idle`, `greedy` or `expert`.'
        program: {$ref: '#/components/schemas/ProgramRequest'}
        autoplay:
          type: boolean
          nullable: true
          description: >-
            Whether the seat is handed to its `program`, which must then be a script. A game that awaits nobody, such as
            an escape game with this, is played to its end by the server.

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

    MatchRequest:
      type: object
      description: The game to find an opponent for.
      required: [type]
      additionalProperties: false
      properties:
        type:
          type: string
          enum: [mining]
          description: The type of game. Factory Escape has one player, so it has no matchmaking.
        whilePresent:
          type: boolean
          description: >-
            Pairs the caller only while they keep asking, so that a client that crashes or loses its network forfeits
            no game. They meet only an opponent who was already waiting when their last request arrived, and nobody
            from 5 seconds after it. Ask again and again with `wait=1`. Without it, the ticket holds until it lapses.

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

    StepsRequest:
      type: object
      description: Games of one type, to begin or to play a turn in.
      required: [type, items]
      additionalProperties: false
      properties:
        type:
          type: string
          enum: [mining, escape]
          description: The type of game.
        items:
          type: array
          items: {$ref: '#/components/schemas/StepItemRequest'}
          minItems: 1
          maxItems: 1024
          description: The games.

    StepItemRequest:
      type: object
      description: >-
        `state` and `programs` to go on, or `seed` to begin. Beside `seed` may stand either `rules`, or `turn` and the
        game's own member as in a simulation.
      additionalProperties: false
      properties:
        state:
          type: string
          nullable: true
          description: Exactly as an answer gave it.
        programs:
          type: array
          items: {$ref: '#/components/schemas/ProgramRequest'}
          nullable: true
          maxItems: 2
          description: One per seat. A finished game needs none. Without them, a new game begins and no turn is played.
        seed:
          type: string
          nullable: true
          minLength: 1
          maxLength: 200
          description: Decides all chance in a new game.
        rules:
          type: object
          nullable: true
          additionalProperties: true
          description: The rules of a new game, as in `MiningRulesRequest` or `EscapeRulesRequest`.
        turn:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 3000
          description: The turn that a new game starts in, up to `turnLimit`. The default is 1.
        mining: {$ref: '#/components/schemas/MiningSetup'}
        escape: {$ref: '#/components/schemas/EscapeSetup'}

    CandidatesRequest:
      type: object
      description: Programs to try in one turn. `reply` is what the other seat plays, by default nothing.
      required: [type, candidates]
      additionalProperties: false
      properties:
        type:
          type: string
          enum: [mining]
          description: The type of game.
        seed:
          type: string
          nullable: true
          minLength: 1
          maxLength: 200
          description: Decides what the position leaves out. By default the server makes one, and answers with it.
        turn:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 3000
          description: The open turn, up to `turnLimit`. The default is 1.
        seat:
          type: integer
          format: int32
          nullable: true
          minimum: 0
          maximum: 1
          description: The seat that plays the candidates. The default is 0.
        candidates:
          type: array
          items: {$ref: '#/components/schemas/ProgramRequest'}
          minItems: 1
          maxItems: 1000
          description: The programs to try.
        reply: {$ref: '#/components/schemas/ProgramRequest'}
        positions:
          type: boolean
          nullable: true
          description: Whether each result holds the whole next position.
        mining: {$ref: '#/components/schemas/MiningSetup'}

    ScriptRequest:
      type: object
      description: A script to enter, in exactly one of these members.
      additionalProperties: false
      properties:
        source:
          type: string
          description: Little Python, of at most 64 KiB.
        script:
          type: string
          description: The same, in a mining contest.

    SchoolClassRequest:
      type: object
      description: A class's name.
      required: [name]
      additionalProperties: false
      properties:
        name:
          type: string
          description: What the teacher calls it.
          minLength: 1
          maxLength: 60

    SchoolClass:
      type: object
      description: A class as its teacher sees it.
      required: [id, name, pupils, contests, createdAt]
      properties:
        id:
          type: string
          description: The class's id.
        name:
          type: string
          description: Its name. It is any text, so show it as text.
        pupils:
          type: integer
          format: int32
          description: How many pupils it has.
        contests:
          type: integer
          format: int32
          description: How many contests it has.
        createdAt:
          type: string
          format: date-time
          description: When it was created.

    SchoolClassPage:
      type: object
      description: A page of classes.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/SchoolClass'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Present when there is another page.

    PupilRequest:
      type: object
      description: A pupil to add.
      required: [name]
      additionalProperties: false
      properties:
        name:
          type: string
          description: The pupil's name.
          minLength: 1
          maxLength: 60
        externalId:
          type: string
          description: What the school's lists know them by.
          nullable: true
          maxLength: 100

    PupilChangeRequest:
      type: object
      description: What to change about a pupil. A member that is left out stays as it is.
      additionalProperties: false
      properties:
        name:
          type: string
          description: The pupil's name.
          nullable: true
          minLength: 1
          maxLength: 60
        externalId:
          type: string
          description: What the school's lists know them by. An empty one removes it.
          nullable: true
          maxLength: 100

    Pupil:
      type: object
      description: A pupil as their teacher sees them.
      required: [id, name, codeIssuedAt]
      properties:
        id:
          type: string
          description: Their id as a player.
        name:
          type: string
          description: Their name. It is any text, so show it as text.
        externalId:
          type: string
          description: What the school's lists know them by.
        created:
          type: boolean
          description: In an answer that can hold a code, whether this request made the pupil.
        code:
          type: string
          description: The code that they sign in with, if this request made one.
        codeIssuedAt:
          type: string
          format: date-time
          description: When their present code was made.
        signedInAt:
          type: string
          format: date-time
          description: When they last signed in with that code, if ever.

    PupilPage:
      type: object
      description: A page of pupils.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Pupil'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Present when there is another page.

    ClassRoster:
      type: object
      description: An imported list of a class.
      required: [items, missing, renamed, skipped, warnings]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Pupil'}
          description: One for each name, in the list's order.
        missing:
          type: array
          items: {$ref: '#/components/schemas/Pupil'}
          description: The pupils whom the list leaves out. They stay in the class.
        renamed:
          type: array
          items: {$ref: '#/components/schemas/PupilRenaming'}
          description: The pupils whom the list gave another name.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: What may have been misread, and `not_entered` for each running contest that the newcomers are not in.
        skipped:
          type: array
          items: {$ref: '#/components/schemas/SkippedLine'}
          description: The lines that were left out.

    PupilRenaming:
      type: object
      description: A pupil whom a list gives another name.
      required: [from, to]
      properties:
        from:
          type: string
          description: Their present name.
        to:
          type: string
          description: The list's name for them.

    ClassCodesRequest:
      type: object
      description: Whose codes to replace.
      additionalProperties: false
      properties:
        unusedOnly:
          type: boolean
          description: Whether those who have signed in with their code keep it. By default nobody does.
          nullable: true

    ClassCodes:
      type: object
      description: Fresh codes.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Pupil'}
          description: The pupils who got one.

    ClassResults:
      type: object
      description: The table of a class's pupils by its contests.
      required: [contests, items]
      properties:
        contests:
          type: array
          items: {$ref: '#/components/schemas/ClassContest'}
          description: The columns, oldest first.
        items:
          type: array
          items: {$ref: '#/components/schemas/PupilResults'}
          description: A row for each pupil, in the order that they were added.

    ClassContest:
      type: object
      description: A contest as a column of its class's table.
      required: [id, name, type, status, basis, createdAt]
      properties:
        id:
          type: string
          description: The contest's id.
        name:
          type: string
          description: Its name.
        type:
          type: string
          description: Its type of game.
        status:
          type: string
          description: As the contest has it. Only a `finished` one's results are final.
        basis:
          type: string
          description: 'What the scores come from: `practice` seeds, `final` seeds or `duels`.'
        createdAt:
          type: string
          format: date-time
          description: When it was created.

    PupilResults:
      type: object
      description: A row of a class's table.
      required: [id, name, results]
      properties:
        id:
          type: string
          description: The pupil's id.
        name:
          type: string
          description: Their name.
        externalId:
          type: string
          description: What the school's lists know them by.
        results:
          type: array
          items: {$ref: '#/components/schemas/PupilResult'}
          description: One for each of the table's `contests`, in that order.

    PupilResult:
      type: object
      description: How one pupil stands in one contest.
      required: [contestId, entrant]
      properties:
        contestId:
          type: string
          description: The contest's id.
        entrant:
          type: boolean
          description: Whether they take part.
        rank:
          type: integer
          format: int32
          description: Their rank among all its entrants, once they have a score.
        score:
          type: number
          format: double
          description: Their score, as in the standings. Left out while they have none, or the duels have not started.

    SignInRequest:
      type: object
      description: A pupil's code.
      required: [code]
      additionalProperties: false
      properties:
        code:
          type: string
          description: In any letter case, with or without hyphens and spaces.

    SignIn:
      type: object
      description: A token for a pupil.
      required: [token, expiresAt, player, class]
      properties:
        token:
          type: string
          description: It is sent as an API key is.
        expiresAt:
          type: string
          format: date-time
          description: When it stops working, which is 12 hours on.
        player: {$ref: '#/components/schemas/Player'}
        class: {$ref: '#/components/schemas/ClassName'}

    ClassName:
      type: object
      description: A class as its pupils see it.
      required: [id, name]
      properties:
        id:
          type: string
          description: The class's id.
        name:
          type: string
          description: Its name.

    ContestRequest:
      type: object
      description: A new contest.
      required: [name, type]
      additionalProperties: false
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: The contest's name.
        type:
          type: string
          enum: [mining, escape]
          description: The type of game.
        classId:
          type: string
          description: One of the caller's classes. Its pupils are entrants, and so are those who are added in time.
          nullable: true
        closesAt:
          type: string
          format: date-time
          nullable: true
          description: When the contest closes by itself, within a year from now.
        joinByCode:
          type: boolean
          nullable: true
          default: true
          description: Whether it has a code to join by.
        mining: {$ref: '#/components/schemas/ContestMiningSetup'}
        format:
          type: string
          enum: [round_robin, swiss, scripts]
          description: >-
            Mining only. By default up to six entrants play a round robin, and more play Swiss rounds. With `scripts`,
            the entrants' scripts play each other as in the arena.
        rounds:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 10
          description: >-
            Mining only: how many Swiss rounds, 5 by default. It implies `swiss`, and never exceeds a round robin.
        bots:
          type: array
          items: {type: string}
          nullable: true
          description: 'Mining only: the house bots that take part. With `scripts` all play, and these are also ranked.'
        escape: {$ref: '#/components/schemas/EvaluationSetup'}
        games:
          type: integer
          format: int32
          nullable: true
          minimum: 10
          maximum: 10000
          description: >-
            Escape: how many seeds each script plays, from 100 and 1,000 by default. The format `scripts`: how many
            games it plays against each opponent, an even number up to 1,000 and usually 60.
        openScripts:
          type: boolean
          nullable: true
          description: 'Escape and `scripts` only: whether anyone may read the scripts that counted, once it has finished.'

    ContestMiningSetup:
      type: object
      description: The rules of every duel. `turnSeconds` must not be 0, unless the format is `scripts`.
      additionalProperties: false
      properties:
        rules: {$ref: '#/components/schemas/MiningRulesRequest'}

    ContestChangeRequest:
      type: object
      description: What to change. `mining` replaces all the rules.
      additionalProperties: false
      properties:
        name:
          type: string
          nullable: true
          minLength: 1
          maxLength: 60
          description: The contest's name.
        closesAt:
          type: string
          format: date-time
          nullable: true
          description: When the contest closes by itself, within a year from now.
        clearClosesAt:
          type: boolean
          nullable: true
          description: True takes the closing time away, which a null in `closesAt` does not.
        joinByCode:
          type: boolean
          nullable: true
          description: False turns the code off. Turning it on again makes a new one.
        mining: {$ref: '#/components/schemas/ContestMiningSetup'}
        format:
          type: string
          enum: [round_robin, swiss]
          description: Mining only. By default up to six entrants play a round robin, and more play Swiss rounds.
        rounds:
          type: integer
          format: int32
          nullable: true
          minimum: 1
          maximum: 10
          description: >-
            Mining only: how many Swiss rounds, 5 by default. It implies `swiss`, and never exceeds a round robin.

    EntrantChangeRequest:
      type: object
      description: What to change of an entrant.
      required: [name]
      additionalProperties: false
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: The name for the standings, which no other entrant may have.

    EntrantKeyRequest:
      type: object
      description: How far to go for a new key.
      additionalProperties: false
      properties:
        move:
          type: boolean
          nullable: true
          description: >-
            If the entrant's key is their own, move their place in this contest to a new account, and give that
            account's key. The old account keeps its key and all else, and is `excluded` from this contest. The new
            one counts as a registration.

    JoinContestRequest:
      type: object
      description: A request to join.
      required: [code]
      additionalProperties: false
      properties:
        code:
          type: string
          description: The contest's code. Letter case, spaces and hyphens do not matter.
        name:
          type: string
          nullable: true
          minLength: 1
          maxLength: 60
          description: The name for the standings, which no other entrant may have. By default it is the caller's.

    RosterRequest:
      type: object
      description: The names of a class.
      required: [names]
      additionalProperties: false
      properties:
        names:
          type: array
          items: {type: string}
          description: Each has 1 to 60 characters, and no two are the same.

    HouseBotRequest:
      type: object
      description: A house bot that is to take part.
      required: [bot]
      additionalProperties: false
      properties:
        bot:
          type: string
          description: One of mining's `houseBots`.

    EvaluationRequest:
      type: object
      description: >-
        A program to score. Mining Duel needs an `opponent`, and Factory Escape takes none. A `baseline` plays the same
        games, for comparison. Each may be a script, a house `bot`, or blocks or a move to repeat in every turn.
      required: [type, program, games]
      additionalProperties: false
      properties:
        type:
          type: string
          enum: [escape, mining]
          description: The type of game.
        program: {$ref: '#/components/schemas/ProgramRequest'}
        baseline: {$ref: '#/components/schemas/ProgramRequest'}
        opponent: {$ref: '#/components/schemas/ProgramRequest'}
        games:
          type: integer
          format: int32
          minimum: 1
          maximum: 100000
          description: How many games to play.
        seed:
          type: string
          nullable: true
          minLength: 1
          maxLength: 198
          description: With `/` and a number it is a game's seed, which may have 200 characters. By default the server makes one.
        escape: {$ref: '#/components/schemas/EvaluationSetup'}
        mining: {$ref: '#/components/schemas/DuelEvaluationSetup'}

    DuelEvaluationSetup:
      type: object
      description: The rules of every duel. Each starts on the board that its seed lays out.
      additionalProperties: false
      properties:
        rules: {$ref: '#/components/schemas/MiningRulesRequest'}

    EvaluationSetup:
      type: object
      description: The rules of every game. Each starts on the floor that its seed lays out.
      additionalProperties: false
      properties:
        rules: {$ref: '#/components/schemas/EscapeRulesRequest'}

    ReplayRequest:
      type: object
      description: A replay file, as it was downloaded.
      required: [format, type, seed, start, turns, result]
      additionalProperties: false
      properties:
        format:
          type: integer
          format: int32
          description: The version of the file, today 1.
        type:
          type: string
          description: '`mining` or `escape`.'
        id:
          type: string
          nullable: true
          description: The game on the server that played it.
        createdAt:
          type: string
          nullable: true
          description: When the game was created, in RFC 3339.
        seed:
          type: string
          description: Decides all chance.
        seats:
          type: array
          items: {$ref: '#/components/schemas/ReplaySeatRequest'}
          nullable: true
          description: Who played, with the final scores.
        start: {$ref: '#/components/schemas/ReplayStartRequest'}
        scripts:
          type: array
          items: {type: string}
          nullable: true
          description: For their owner, the source of each script that ran, once.
        rerunScripts:
          type: boolean
          nullable: true
          description: >-
            False if the file lacks a script or the starting variables, so that the moves are played instead.
        turns:
          type: array
          items: {$ref: '#/components/schemas/ReplayTurnRequest'}
          description: Every turn that ran, in order.
        endTurn:
          type: integer
          format: int32
          nullable: true
          description: The turn in which the game ended.
        result: {$ref: '#/components/schemas/ReplayResultRequest'}

    ReplaySeatRequest:
      type: object
      description: A seat in a replay.
      required: [seat, score]
      additionalProperties: false
      properties:
        seat:
          type: integer
          format: int32
          description: Its number, from 0.
        player: {$ref: '#/components/schemas/ReplayPlayerRequest'}
        bot:
          type: string
          nullable: true
          description: The house bot that played here.
        score:
          type: integer
          format: int32
          description: Its final points.

    ReplayPlayerRequest:
      type: object
      nullable: true
      description: A player, as a file names them. Nothing proves that it is true.
      additionalProperties: false
      properties:
        id:
          type: string
          nullable: true
          description: Their id on the server that played the game.
        name:
          type: string
          nullable: true
          description: Their name.

    ReplayStartRequest:
      type: object
      description: Where play began, in the member that is named after the game.
      required: [turn]
      additionalProperties: false
      properties:
        turn:
          type: integer
          format: int32
          description: The first turn.
        mining: {$ref: '#/components/schemas/MiningSetup'}
        escape: {$ref: '#/components/schemas/EscapeSetup'}
        checksum:
          type: string
          nullable: true
          description: Of the seed and the start. It shows an edit that leaves the scores as they were.

    ReplayTurnRequest:
      type: object
      description: A turn in a replay.
      required: [turn, seats]
      additionalProperties: false
      properties:
        turn:
          type: integer
          format: int32
          description: Its number.
        seats:
          type: array
          items: {$ref: '#/components/schemas/ReplayPlayRequest'}
          description: What each seat played.
        checksum:
          type: string
          nullable: true
          description: Of the origins and programs. It shows an edit that leaves the scores as they were.

    ReplayPlayRequest:
      type: object
      description: >-
        One seat's part in a turn of a replay. `program` is the blocks or the move, and is left out if an escape
        script failed.
      required: [seat, origin, score]
      additionalProperties: false
      properties:
        seat:
          type: integer
          format: int32
          description: The seat.
        origin:
          type: string
          description: '`submitted`, `draft`, `bot` or `none`.'
        program: {$ref: '#/components/schemas/ProgramRequest'}
        script:
          type: integer
          format: int32
          nullable: true
          description: The index in `scripts` of the script that chose the move.
        score:
          type: integer
          format: int32
          description: The seat's points after the turn.

    ReplayResultRequest:
      type: object
      description: How the game ended.
      required: [reason]
      additionalProperties: false
      properties:
        reason:
          type: string
          description: As in a snapshot.
        winner:
          type: integer
          format: int32
          nullable: true
          description: The seat that won a duel, if one did.
        error: {$ref: '#/components/schemas/ReplayErrorRequest'}

    ReplayErrorRequest:
      type: object
      nullable: true
      description: A script's runtime error.
      required: [code]
      additionalProperties: false
      properties:
        pointer:
          type: string
          nullable: true
          description: '`/source`, or in a duel `/script`.'
        code:
          type: string
          description: The kind of fault.
        detail:
          type: string
          nullable: true
          description: A sentence about it, which is not compared.
        line:
          type: integer
          format: int32
          nullable: true
          description: From 1.
        column:
          type: integer
          format: int32
          nullable: true
          description: From 1.

    ProgramRequest:
      type: object
      nullable: true
      description: >-
        Exactly one of the members. Mining Duel takes `blocks`, `source` or `script`, and Factory Escape `source` or
        `move`. Where no game is stored, both also take `bot`.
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
          description: Mining Duel's blocks as text, or a Factory Escape script; at most 64 KiB.
        move:
          type: string
          enum: [north, northeast, east, southeast, south, southwest, west, northwest, teleport, stay]
          description: One move.
        script:
          type: string
          nullable: true
          description: A Mining Duel script in Little Python, which sets `program` in each turn; at most 64 KiB.
        bot:
          type: string
          nullable: true
          description: 'Whatever a house bot chooses: `idle`, `greedy` or `expert`.'

    DuelScriptRequest:
      type: object
      description: A Mining Duel script.
      required: [script]
      additionalProperties: false
      properties:
        script:
          type: string
          description: Little Python, of at most 64 KiB.

    DraftRequest:
      type: object
      nullable: true
      description: One of a program's members, as in a submission, and the state of the editor that it came from.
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
          description: Mining Duel's blocks as text, or a Factory Escape script; at most 64 KiB.
        move:
          type: string
          enum: [north, northeast, east, southeast, south, southwest, west, northwest, teleport, stay]
          description: One move.
        script:
          type: string
          nullable: true
          description: A Mining Duel script in Little Python, which sets `program` in each turn; at most 64 KiB.
        bot:
          type: string
          nullable: true
          description: 'Whatever a house bot chooses: `idle`, `greedy` or `expert`.'
        editorState:
          type: string
          nullable: true
          description: Any text of at most 64 KiB, which only the seat's owner reads back. A save without it clears it.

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
        scripts:
          type: array
          items: {$ref: '#/components/schemas/ScriptMemoryRequest'}
          nullable: true
          description: The globals that a seat's script starts with, for each seat at most once.

    ScriptMemoryRequest:
      type: object
      description: One seat's globals, as a snapshot shows them. Its `operationsUsed` and `error` are ignored.
      required: [seat]
      additionalProperties: false
      properties:
        seat:
          type: integer
          format: int32
          minimum: 0
          maximum: 1
          description: The seat.
        variables:
          type: object
          additionalProperties: {type: integer, format: int64}
          nullable: true
          description: The integer globals.
        arrays:
          type: object
          additionalProperties: {type: string}
          nullable: true
          description: The other globals, each as JSON text.
        operationsUsed:
          type: integer
          format: int64
          nullable: true
          description: Ignored, since the count starts again.
        error: {$ref: '#/components/schemas/ReplayErrorRequest'}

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
        requestId:
          type: string
          description: The answer's `X-Request-Id`, by which the operator finds this request in the log.
          example: 5f0c9a7be2d41863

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

    Profile:
      type: object
      description: A player, and how their games have gone.
      required: [id, ratings, results]
      properties:
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: It is any text, so show it as text.
        ratings:
          type: array
          items: {$ref: '#/components/schemas/ProfileRating'}
          description: One for each type of game in which the player has been rated.
        results:
          type: array
          items: {$ref: '#/components/schemas/ProfileResults'}
          description: One for each type of game.

    ProfileRating:
      type: object
      description: A player's rating in one type of game.
      required: [type, rating, deviation, provisional, games]
      properties:
        type:
          type: string
          description: The type of game.
        rating:
          type: number
          format: double
          description: The Glicko-2 rating, to two decimals.
        deviation:
          type: number
          format: double
          description: How far off the rating may be, as one standard deviation.
        provisional:
          type: boolean
          description: Whether `deviation` is over 110.
        games:
          type: integer
          format: int32
          description: The rated games that counted.

    ProfileResults:
      type: object
      description: A player's games of one type, rated or not. A type with one seat has only `games`.
      required: [type, games]
      properties:
        type:
          type: string
          description: The type of game.
        games:
          type: integer
          format: int64
          description: All that began and are over, also if abandoned or played against oneself, but not if cancelled.
        wins:
          type: integer
          format: int64
          description: Games won.
        draws:
          type: integer
          format: int64
          description: Games that reached the last turn with no winner.
        losses:
          type: integer
          format: int64
          description: Games that the opponent won.

    AppPage:
      type: object
      description: A page of apps.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/App'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Left out on the last page.

    App:
      type: object
      description: A product that is built on this server. It has a secret only in the answer that made that secret.
      required: [id, name, turnEvents, blocked, createdAt]
      properties:
        id:
          type: string
          description: The app's id.
        name:
          type: string
          description: Its name.
        webhookUrl:
          type: string
          description: Where its events are posted.
        turnEvents:
          type: boolean
          description: Whether it gets `turn.finished` events.
        blocked:
          type: boolean
          description: Whether the operator has blocked it.
        createdAt:
          type: string
          format: date-time
          description: When it was made.
        apiKey:
          type: string
          description: Its bearer token, for its back end alone.
        webhookSecret:
          type: string
          description: The `whsec_` secret that its webhooks are signed with.

    AppPlayerPage:
      type: object
      description: A page of an app's players.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/AppPlayer'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Left out on the last page.

    AppPlayer:
      type: object
      description: One of an app's players.
      required: [id, externalId, name]
      properties:
        id:
          type: string
          description: The player's id, which seats take.
        externalId:
          type: string
          description: The app's own id for the user.
        name:
          type: string
          description: The name that everyone sees.

    Token:
      type: object
      description: A bearer for one player's browser.
      required: [token, expiresAt]
      properties:
        token:
          type: string
          description: It is sent as an API key is.
        expiresAt:
          type: string
          format: date-time
          description: When it stops working.

    FeedPage:
      type: object
      description: The next events of an app's feed.
      required: [items, nextCursor]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/FeedEvent'}
          description: The events, oldest first.
        nextCursor:
          type: string
          description: Where to go on from, also when there was no event.

    FeedEvent:
      type: object
      description: Something that happened in a game. A webhook posts the same JSON.
      required: [id, type, createdAt, game]
      properties:
        id:
          type: string
          description: The event's id, which is also its `webhook-id`.
        type:
          type: string
          description: >-
            `game.started`, `game.finished` or `turn.finished`.
        createdAt:
          type: string
          format: date-time
          description: When it happened.
        game: {$ref: '#/components/schemas/FeedGame'}

    FeedGame:
      type: object
      description: A game as an event left it.
      required: [id, type, status, turn, rated, metadata, seats]
      properties:
        id:
          type: string
          description: The game's id.
        type:
          type: string
          description: >-
            `mining` or `escape`.
        status:
          type: string
          description: >-
            `finished` in `game.finished`, and otherwise `active`.
        turn:
          type: integer
          format: int32
          description: The first turn, the turn that has finished, or the one in which the game ended.
        rated:
          type: boolean
          description: Whether it counts for ratings.
        metadata:
          type: object
          additionalProperties: {type: string}
          description: What the game was created with. Empty unless this app created it.
        seats:
          type: array
          items: {$ref: '#/components/schemas/FeedSeat'}
          description: Every seat, in order.
        result: {$ref: '#/components/schemas/Result'}

    FeedSeat:
      type: object
      description: A seat in an event. With no `player` or `bot`, nobody took it.
      required: [seat, score]
      properties:
        seat:
          type: integer
          format: int32
          description: Its number, from 0.
        player: {$ref: '#/components/schemas/FeedPlayer'}
        bot:
          type: string
          description: The house bot that plays here.
        score:
          type: integer
          format: int32
          description: Its points.
        outcome:
          type: string
          description: >-
            `won` or `lost`, at the end of a duel that was played. With no winner, both have lost.

    FeedPlayer:
      type: object
      description: A player in an event, as they are called when it is read or sent.
      required: [id]
      properties:
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: Left out once the account is deleted.
        externalId:
          type: string
          description: The app's own id, for its own players until they are deleted.

    DeliveryPage:
      type: object
      description: A page of failed webhooks.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Delivery'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Left out on the last page.

    Delivery:
      type: object
      description: An event whose last webhook failed.
      required: [eventId, type, status, attempts, failure, lastAttemptAt]
      properties:
        eventId:
          type: string
          description: The event's id.
        type:
          type: string
          description: The event's type.
        status:
          type: string
          description: >-
            `retrying` or `given_up`.
        attempts:
          type: integer
          format: int32
          description: How often it has been sent.
        failure:
          type: string
          description: Why the last attempt failed.
        lastAttemptAt:
          type: string
          format: date-time
          description: When the last attempt ended.
        nextAttemptAt:
          type: string
          format: date-time
          description: When it is sent again. Left out once it has been given up.

    AppLimits:
      type: object
      description: What this server allows one app. Left out when the limits are lifted.
      required: [rate, openGames, players, storedBytesPerDay]
      properties:
        rate: {$ref: '#/components/schemas/RateLimit'}
        openGames:
          type: integer
          format: int32
          description: How many unfinished games it may have created.
        players:
          type: integer
          format: int32
          description: How many players it may have.
        storedBytesPerDay:
          type: integer
          format: int64
          description: How much it may add to the database in a UTC day.

    ServerLimits:
      type: object
      description: What this server allows.
      required: [rates, uploadSeconds, registrationCodeRequired]
      properties:
        rates:
          type: array
          items: {$ref: '#/components/schemas/RateLimit'}
          description: Empty when the limits are lifted.
        openGames:
          type: integer
          format: int32
          description: How many unfinished games a player may have created. Left out when the limits are lifted.
        savedScripts:
          type: integer
          format: int32
          description: How many scripts one player may keep. Left out when the limits are lifted.
        pupils:
          type: integer
          format: int32
          description: How many pupils a teacher may have, in all their classes. Left out when the limits are lifted.
        waits:
          type: integer
          format: int32
          description: How many long polls and streams a caller may hold at once. Left out when the limits are lifted.
        storedBytesPerDay:
          type: integer
          format: int64
          description: How much a player may add to the database in a UTC day. Left out when the limits are lifted.
        app: {$ref: '#/components/schemas/AppLimits'}
        uploadSeconds:
          type: integer
          format: int32
          description: How long a body may take to arrive.
        registrationCodeRequired:
          type: boolean
          description: Whether registering needs a `registrationCode`.

    RateLimit:
      type: object
      description: So many requests in a period. All may come at once, and they are earned back evenly.
      required: [name, per, requests, seconds]
      properties:
        name:
          type: string
          description: >-
            `moves`, `drafts`, `reads`, `changes`, `keyless`, `registrations`, `wrong_keys`, `wrong_codes`,
            `new_pupils` or `replay_checks`.
        per:
          type: string
          description: '`player` or `address`.'
        requests:
          type: integer
          format: int32
          description: The requests in one period.
        seconds:
          type: integer
          format: int32
          description: The period.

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
        houseBotDescriptions:
          type: array
          items: {$ref: '#/components/schemas/Term'}
          description: How each house bot plays, from the weakest to the strongest.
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
        tiles:
          type: array
          items: {$ref: '#/components/schemas/TileDescription'}
          description: What each symbol in a `board` means, if the game has one.
        failures:
          type: array
          items: {$ref: '#/components/schemas/Term'}
          description: Each `reason` of a `failed` event, if actions can fail.
        chestContents:
          type: array
          items: {$ref: '#/components/schemas/Term'}
          description: What chests may hold, if the game has any. A lasting effect has the name of its contents.
        powerDowns:
          type: array
          items: {type: string}
          description: The `chestContents` that a seed puts in chests only under the rule `powerDowns`.
        points:
          type: object
          additionalProperties: {type: integer, format: int32}
          description: >-
            What scores in Factory Escape: each `turn` survived, the stairs times the `level` that is left, and each
            `robot` that crashes.
        constants:
          type: array
          items: {$ref: '#/components/schemas/Constant'}
          description: The numbers that a duel script knows by name.
        language: {$ref: '#/components/schemas/Language'}
        starterScript:
          type: string
          description: A short script to begin with, if the game has scripts.

    Constant:
      type: object
      description: A name that has the same value in every game.
      required: [name, value, description]
      properties:
        name:
          type: string
          description: As scripts write it.
        value:
          type: integer
          format: int32
          description: Its number.
        description:
          type: string
          description: What it stands for.

    TileDescription:
      type: object
      description: One kind of tile.
      required: [symbol, name, description]
      properties:
        symbol:
          type: string
          description: Its character in a `board`.
        name:
          type: string
          description: '`empty`, `chest`, `out_of_bounds`, `rock`, `copper`, `silver` or `gold`.'
        description:
          type: string
          description: What it means to a robot.
        points:
          type: integer
          format: int32
          description: What mining it scores. Left out if it cannot be mined.

    Language:
      type: object
      description: The words of a game's script language, for an editor to mark and complete.
      required: [keywords, builtIns, output]
      properties:
        keywords:
          type: array
          items: {type: string}
          description: The words that cannot be names.
        builtIns:
          type: array
          items: {type: string}
          description: The names that every script is given besides the sensors.
        output:
          type: string
          description: The variable that holds the script's move or blocks.

    SensorZones:
      type: object
      description: Where the sensors look.
      required: [zones]
      properties:
        zones:
          type: array
          items: {$ref: '#/components/schemas/SensorZone'}
          description: One for each sensor of robots or heaps.

    SensorZone:
      type: object
      description: >-
        A rectangle of cells, given as offsets from the player. `from` is its northwest cell and `to` its southeast one.
        What passes an edge of the floor goes on from the opposite edge with `wrap`, and is cut off without.
      required: [sensor, from, to]
      properties:
        sensor:
          type: string
          description: The sensor that watches it.
        from: {$ref: '#/components/schemas/Cell'}
        to: {$ref: '#/components/schemas/Cell'}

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
      description: A word of the game, such as a block or a sensor.
      required: [name, description]
      properties:
        name:
          type: string
          description: As programs write it.
        description:
          type: string
          description: What it does or tells.
        cost:
          type: integer
          format: int32
          description: What a block costs against `blockBudget`, apart from the blocks in it.
        energyRule:
          type: string
          description: The rule that sets the energy that a block takes from a robot with no effect, or that a chest's battery gives or takes.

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

    Ticket:
      type: object
      description: A place in the queue for a rated duel.
      required: [type, status, seats]
      properties:
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: Always empty. It lets a generated client that expects a snapshot read a ticket's `status`.
        type:
          type: string
          description: The type of game.
        status:
          type: string
          description: >-
            `waiting`, or `withdrawn` if the ticket was withdrawn while this request waited.
        createdAt:
          type: string
          format: date-time
          description: When the wait began. Left out once withdrawn.
        expiresAt:
          type: string
          format: date-time
          description: When the ticket lapses unless the caller asks again. Left out once withdrawn.

    RatingChanges:
      type: object
      description: What a game did to its players' ratings.
      required: [seats]
      properties:
        seats:
          type: array
          items: {$ref: '#/components/schemas/RatingChange'}
          description: By seat, or empty if the game changed no rating.

    RatingChange:
      type: object
      description: One player's rating around one game.
      required: [seat, player, before, after, change]
      properties:
        seat:
          type: integer
          format: int32
          description: The seat, from 0.
        player: {$ref: '#/components/schemas/Player'}
        before:
          type: number
          format: double
          description: The rating as the game ended.
        after:
          type: number
          format: double
          description: The rating with this game counted.
        change:
          type: number
          format: double
          description: The difference, which is negative for a fall.

    EscapeStandingPage:
      type: object
      description: A page of the Factory Escape leaderboard.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/EscapeStanding'}
          description: The rows, the best first.
        nextCursor:
          type: string
          description: Present when there is another page.

    EscapeStanding:
      type: object
      description: One player's place in Factory Escape.
      required: [rank, player, score, interval, games]
      properties:
        rank:
          type: integer
          format: int64
          description: One more than the number of players with a higher score.
        player: {$ref: '#/components/schemas/Player'}
        score:
          type: number
          format: double
          description: The mean of the player's script on this week's seeds.
        interval: {$ref: '#/components/schemas/Interval'}
        games:
          type: integer
          format: int32
          description: How many games the mean is of.

    EscapeEntry:
      type: object
      description: The caller's latest script. Once it is `scored`, it has `score` and the members after it.
      required: [status, source, enteredAt]
      properties:
        status:
          type: string
          description: '`scoring`, `scored`, or `failed` for a fault of the server; then send the script again.'
        source:
          type: string
          description: The script, which nobody else sees.
        enteredAt:
          type: string
          format: date-time
          description: When it was entered.
        entriesLeftToday:
          type: integer
          format: int32
          description: How many more scripts may be entered before 00:00 UTC. Absent when limits are off.
        score:
          type: number
          format: double
          description: The mean on this week's seeds.
        interval: {$ref: '#/components/schemas/Interval'}
        endings:
          type: object
          additionalProperties: {type: integer, format: int32}
          description: How many games ended for each reason.
        errorCodes:
          type: array
          items: {type: string}
          description: The codes of the most common script errors. An evaluation shows their lines and words.

    ArenaStandingPage:
      type: object
      description: A page of the arena.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/ArenaStanding'}
          description: The rows, the best first.
        nextCursor:
          type: string
          description: Present when there is another page.

    ArenaStanding:
      type: object
      description: A row of the arena. It has `player` or `bot`.
      required: [rank, score, interval, provisional, games, wins, losses, ties]
      properties:
        rank:
          type: integer
          format: int64
          description: One more than the number of rows with a higher score.
        player: {$ref: '#/components/schemas/Player'}
        bot:
          type: string
          description: The house bot's name.
        score:
          type: number
          format: double
          description: The Bradley–Terry rating. `greedy` has 1500, and 400 more means odds of ten to one.
        interval: {$ref: '#/components/schemas/Interval'}
        provisional:
          type: boolean
          description: >-
            Whether the latest script is still playing its games. The row is then of the script before, or of the games
            so far.
        games:
          type: integer
          format: int32
          description: How many games the rating is from.
        wins:
          type: integer
          format: int32
          description: Games won.
        losses:
          type: integer
          format: int32
          description: Games lost.
        ties:
          type: integer
          format: int32
          description: Games tied, which count as half a win.

    ArenaEntry:
      type: object
      description: The caller's latest script. Once it is `scored`, it has `score`, `interval` and `errorCodes`.
      required: [status, script, enteredAt, opponents]
      properties:
        status:
          type: string
          description: '`scoring` while it plays its games, and then `scored`.'
        script:
          type: string
          description: The script, which nobody else sees.
        enteredAt:
          type: string
          format: date-time
          description: When it was entered.
        entriesLeftToday:
          type: integer
          format: int32
          description: How many more scripts may be entered before 00:00 UTC. Absent when limits are off.
        score:
          type: number
          format: double
          description: Its rating, which moves a little as others enter.
        interval: {$ref: '#/components/schemas/Interval'}
        errorCodes:
          type: array
          items: {type: string}
          description: The codes of its most common errors against the house bots. A sample game shows their lines.
        opponents:
          type: array
          items: {$ref: '#/components/schemas/OpponentRecord'}
          description: Its record so far against each opponent, the house bots first.

    OpponentRecord:
      type: object
      description: A script's games against one opponent, who is a `bot`, a `player` or, in a contest, an `entrant`.
      required: [games, wins, losses, ties]
      properties:
        bot:
          type: string
          description: The house bot's name.
        player: {$ref: '#/components/schemas/Player'}
        entrant: {$ref: '#/components/schemas/EntrantName'}
        games:
          type: integer
          format: int32
          description: How many games they have played.
        wins:
          type: integer
          format: int32
          description: Games won.
        losses:
          type: integer
          format: int32
          description: Games lost.
        ties:
          type: integer
          format: int32
          description: Games tied, which count as half a win.

    MiningStandingPage:
      type: object
      description: A page of the Mining Duel leaderboard.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/MiningStanding'}
          description: The rows, in order.
        nextCursor:
          type: string
          description: Present when there is another page.

    MiningStanding:
      type: object
      description: A player's row of the Mining Duel leaderboard.
      required: [rank, player, score, deviation, provisional, games, wins, draws, losses]
      properties:
        rank:
          type: integer
          format: int64
          description: From 1. Players with the same `score` and `provisional` share a rank.
        player: {$ref: '#/components/schemas/Player'}
        score:
          type: number
          format: double
          description: The Glicko-2 rating, to two decimals.
        deviation:
          type: number
          format: double
          description: How far off the rating may be, as one standard deviation.
        provisional:
          type: boolean
          description: Whether `deviation` is over 110. Such players are listed after the others.
        games:
          type: integer
          format: int32
          description: The rated games that counted.
        wins:
          type: integer
          format: int32
          description: Games won.
        draws:
          type: integer
          format: int32
          description: Games that ended level.
        losses:
          type: integer
          format: int32
          description: Games that the opponent won.

    ContestPage:
      type: object
      description: A page of contests.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Contest'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Present when there is another page.

    Contest:
      type: object
      description: A contest. `entrant` is the caller, if they are in it.
      required: [id, name, type, status, joinByCode, entrants, createdAt, serverTime]
      properties:
        id:
          type: string
          description: The contest's id.
        name:
          type: string
          description: Its name. It is any text, so show it as text.
        type:
          type: string
          description: '`mining` or `escape`.'
        status:
          type: string
          description: '`open`, `running` (mining, once started), `closing` or `finished`.'
        role:
          type: string
          description: 'The caller''s: `organiser` or `entrant`.'
        entrant: {$ref: '#/components/schemas/EntrantName'}
        classId:
          type: string
          description: For the organiser and the entrants, if it is a class's contest.
        excluded:
          type: string
          description: >-
            Why the caller is no longer an entrant: the organiser `removed` them, or `moved` their place to a new key.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: Only from `joinContest`, with `name_kept` if the caller had joined under another name.
        joinByCode:
          type: boolean
          description: Whether the code is on.
        code:
          type: string
          description: For the organiser, while it is on.
        stalled: {$ref: '#/components/schemas/ContestStall'}
        entrants:
          type: integer
          format: int32
          description: How many take part, house bots included.
        createdAt:
          type: string
          format: date-time
          description: When it was created.
        closesAt:
          type: string
          format: date-time
          description: When it closes, or closed.
        startedAt:
          type: string
          format: date-time
          description: When a mining contest was started.
        finishedAt:
          type: string
          format: date-time
          description: When the standings became final.
        serverTime:
          type: string
          format: date-time
          description: The server's clock, for countdowns.
        mining: {$ref: '#/components/schemas/MiningContest'}
        escape: {$ref: '#/components/schemas/EscapeContest'}

    ContestStall:
      type: object
      description: For the organiser, while a fault of the server holds the contest up. The server keeps trying.
      required: [step, detail]
      properties:
        step:
          type: string
          description: 'What keeps failing: `advancing` to the next round or the end, or the final `scoring`.'
        detail:
          type: string
          description: The same in words, with what to do.

    MiningContest:
      type: object
      description: >-
        How a mining contest is played. Until the start, it follows the number of entrants. With the format `scripts`,
        `rounds`, `round` and `longestSeconds` are 0, and the members after them are as in an escape contest.
      required: [rules, format, rounds, round, longestSeconds]
      properties:
        rules: {$ref: '#/components/schemas/MiningRules'}
        format:
          type: string
          description: '`round_robin`, `swiss` or `scripts`.'
        rounds:
          type: integer
          format: int32
          description: How many rounds are planned.
        round:
          type: integer
          format: int32
          description: The last round that has begun, or 0.
        longestSeconds:
          type: integer
          format: int64
          description: How long all rounds take if every turn runs to its deadline.
        games:
          type: integer
          format: int32
          description: How many games a script plays against each opponent.
        openScripts:
          type: boolean
          description: Whether anyone may read the scripts that counted, once it has finished.
        awaitingScore:
          type: integer
          format: int32
          description: While it is `closing`, how many scripts are playing the final seeds.
        seed:
          type: string
          description: Once it has finished. The final games against `greedy` are an evaluation's on `<seed>/greedy`.
        practiceSeed:
          type: string
          description: Once it has finished, the same for the practice games.

    EscapeContest:
      type: object
      description: How an escape contest is scored.
      required: [rules, games, openScripts]
      properties:
        rules: {$ref: '#/components/schemas/EscapeRules'}
        games:
          type: integer
          format: int32
          description: How many seeds each script plays.
        openScripts:
          type: boolean
          description: Whether anyone may read the scripts that counted, once it has finished.
        awaitingScore:
          type: integer
          format: int32
          description: While it is `closing`, how many scripts have no final score yet.
        seed:
          type: string
          description: >-
            Once it has finished. An evaluation with this seed, `games` and `rules` gives a final score again.
        practiceSeed:
          type: string
          description: Once it has finished, the same for practice scores.

    EntrantName:
      type: object
      description: An entrant as anyone may see them.
      required: [id]
      properties:
        id:
          type: string
          description: The entrant's id in this contest.
        name:
          type: string
          description: >-
            The name in this contest, left out once the entrant is removed. It is any text, so show it as text.

    EntrantPage:
      type: object
      description: A page of entrants.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Entrant'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Present when there is another page.

    Entrant:
      type: object
      description: An entrant as the organiser sees them.
      required: [id, name, origin, entries, awaitingScore]
      properties:
        id:
          type: string
          description: The entrant's id in this contest.
        name:
          type: string
          description: The name in this contest. It is any text, so show it as text.
        origin:
          type: string
          description: '`code`, `roster`, `class` or `bot`.'
        player: {$ref: '#/components/schemas/Player'}
        bot:
          type: string
          description: The house bot's name.
        entries:
          type: integer
          format: int32
          description: How many scripts they have entered.
        awaitingScore:
          type: boolean
          description: Whether their last script is being scored. A contest that is `closing` waits for these.
        joinedAt:
          type: string
          format: date-time
          description: When they joined, unless release 1.1.0 stored that.
        keyId:
          type: string
          description: Names their key, while that is one that this contest made. It is no secret.

    RemovalPage:
      type: object
      description: A page of removals.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Removal'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Present when there is another page.

    Removal:
      type: object
      description: An entrant whom the organiser removed.
      required: [id, name, removedAt]
      properties:
        id:
          type: string
          description: The id that the entrant had.
        name:
          type: string
          description: The name that they had. It is any text, so show it as text.
        removedAt:
          type: string
          format: date-time
          description: When they were removed.

    Roster:
      type: object
      description: An imported roster.
      required: [items, skipped, warnings]
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: What may have been misread, each with the `parameter` that settles it.
        skipped:
          type: array
          items: {$ref: '#/components/schemas/SkippedLine'}
          description: The lines that were left out.
        items:
          type: array
          items: {$ref: '#/components/schemas/RosterRow'}
          description: One for each name.

    SkippedLine:
      type: object
      description: A line of a roster that was left out.
      required: [line, text, reason, detail]
      properties:
        line:
          type: integer
          format: int32
          description: Its number, from 1.
        text:
          type: string
          description: Its cells.
        reason:
          type: string
          description: '`asked`, `header`, `above_header`, `title`, `staff`, `gradebook`, `no_name` or `repeated`.'
        detail:
          type: string
          description: The reason as a sentence.

    RosterPreview:
      type: object
      description: How a roster was read, and what importing it would do.
      required: [columns, nameColumns, items, missing, skipped, doubts, warnings]
      properties:
        columns:
          type: array
          items: {$ref: '#/components/schemas/RosterColumn'}
          description: The file's columns. JSON has none.
        nameColumns:
          type: array
          items: {type: integer, format: int32}
          description: The columns that were joined to make each name, as given or as guessed.
        items:
          type: array
          items: {$ref: '#/components/schemas/RosterName'}
          description: The names as read.
        missing:
          type: array
          items: {type: string}
          description: The names of those whom an earlier list added, and this one lacks. An import leaves them as they are.
        renamed:
          type: array
          items: {$ref: '#/components/schemas/PupilRenaming'}
          description: For a class, the pupils who would take the name that this list gives them.
        skipped:
          type: array
          items: {$ref: '#/components/schemas/SkippedLine'}
          description: The lines that were left out.
        doubts:
          type: array
          items: {$ref: '#/components/schemas/RosterDoubt'}
          description: The first 50 things to settle. A class refuses the list while there is one.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/RosterDoubt'}
          description: The first 50 things to check, which stop no import.

    RosterColumn:
      type: object
      description: A column of a roster's file.
      required: [number, samples]
      properties:
        number:
          type: integer
          format: int32
          description: Its number, from 1.
        heading:
          type: string
          description: Its cell in the header.
        samples:
          type: array
          items: {type: string}
          description: Its first three cells that are not empty.

    RosterName:
      type: object
      description: A name in a preview.
      required: [name, known]
      properties:
        line:
          type: integer
          format: int32
          description: Its line in a file, from 1.
        name:
          type: string
          description: The name as it was read.
        externalId:
          type: string
          description: Its cell in the `idColumn`.
        known:
          type: boolean
          description: Whether this pupil has an account already.

    RosterDoubt:
      type: object
      description: Something in a roster that may have been misread, or cannot be imported.
      required: [pointer, code, detail, finding]
      properties:
        pointer:
          type: string
          description: The JSON Pointer of a name that was sent as JSON, and otherwise empty.
        parameter:
          type: string
          description: 'What settles it: `nameColumns`, `idColumn`, `skipLines`, or the `charset` of the Content-Type.'
        code:
          type: string
          description: A stable word, such as `doubtful_row`, `duplicate_name` or `undeclared_charset`.
        detail:
          type: string
          description: The finding, and how to settle it with the parameters.
        finding:
          type: string
          description: What was seen, in words for someone who does not know the API.
        line:
          type: integer
          format: int32
          description: The line, from 1.

    RosterRow:
      type: object
      description: An entrant whose account the roster made.
      required: [id, name, created]
      properties:
        id:
          type: string
          description: The entrant's id in this contest.
        name:
          type: string
          description: The name as it was read.
        externalId:
          type: string
          description: The id from a roster's `idColumn`.
        created:
          type: boolean
          description: Whether this request made the account.
        apiKey:
          type: string
          description: The key to hand out, if this request made one. It cannot be shown again.
        keyId:
          type: string
          description: With `apiKey`. The key works for as long as the entrant has this `keyId`.

    ContestEntryPage:
      type: object
      description: A page of entries.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/ContestEntry'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Present when there is another page.

    ContestEntry:
      type: object
      description: >-
        A script. `practice` is its score on the practice seeds. After the close, the last script has `finalScore` as
        soon as that is known.
      required: [number, status, source, enteredAt]
      properties:
        number:
          type: integer
          format: int32
          description: Its place among the entrant's scripts, from 1.
        status:
          type: string
          description: >-
            Of the practice score: `scoring`, `scored`, `skipped` (a later script or the close came first), or
            `failed` for a fault of the server; then send the script again.
        source:
          type: string
          description: The script.
        enteredAt:
          type: string
          format: date-time
          description: When it was entered.
        practice: {$ref: '#/components/schemas/ContestScore'}
        finalScore: {$ref: '#/components/schemas/ContestScore'}
        opponents:
          type: array
          items: {$ref: '#/components/schemas/OpponentRecord'}
          description: >-
            With the format `scripts`, for the entrant and the organiser: the last script's record so far, in practice
            and from the close in the final.

    ContestScore:
      type: object
      description: >-
        A script's result on one set of seeds. It shows no single game. A duel script's endings and errors are those of
        its games against the house bots.
      required: [score, interval, endings, errorCodes]
      properties:
        score:
          type: number
          format: double
          description: The mean, or a duel script's rating.
        interval: {$ref: '#/components/schemas/Interval'}
        endings:
          type: object
          additionalProperties: {type: integer, format: int32}
          description: How many games ended for each reason.
        errorCodes:
          type: array
          items: {type: string}
          description: The codes of the most common script errors.
        errors:
          type: array
          items: {$ref: '#/components/schemas/ContestError'}
          description: Those errors in full, for the organiser alone.

    ContestError:
      type: object
      description: One kind of script error at one place.
      required: [code, detail, line, column, count]
      properties:
        code:
          type: string
          description: A stable word for it.
        detail:
          type: string
          description: Its words in one of the games.
        line:
          type: integer
          format: int32
          description: The line, from 1.
        column:
          type: integer
          format: int32
          description: The column, from 1.
        count:
          type: integer
          format: int32
          description: How many games it ended.

    NextDuel:
      type: object
      description: What an entrant has to do. The members after `status` come with `playing`.
      required: [status]
      properties:
        status:
          type: string
          description: '`playing`, `waiting` for the start or the next round, or `done` when no duel is left.'
        round:
          type: integer
          format: int32
          description: The round, from 1.
        gameId:
          type: string
          description: The game to play.
        seat:
          type: integer
          format: int32
          description: The caller's seat in it.
        opponent: {$ref: '#/components/schemas/EntrantName'}

    RoundPage:
      type: object
      description: A page of rounds.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Round'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Present when there is another page.

    Round:
      type: object
      description: A round. Its duels share a board, and each has its own chests.
      required: [round, finished, duels, byes]
      properties:
        round:
          type: integer
          format: int32
          description: Its number, from 1.
        finished:
          type: boolean
          description: Whether all its duels are over.
        duels:
          type: array
          items: {$ref: '#/components/schemas/ContestDuel'}
          description: Its duels.
        byes:
          type: array
          items: {$ref: '#/components/schemas/EntrantName'}
          description: Those with no opponent, who score 1.

    ContestDuel:
      type: object
      description: A duel of a round.
      required: [gameId, seats]
      properties:
        gameId:
          type: string
          description: The game.
        seats:
          type: array
          items: {$ref: '#/components/schemas/ContestSeat'}
          description: Seats 0 and 1.
        reason:
          type: string
          description: Why the game ended, once it has.
        winner:
          type: integer
          format: int32
          description: The seat that scores 1. A tie has none.

    ContestSeat:
      type: object
      description: An entrant in a duel.
      required: [id]
      properties:
        id:
          type: string
          description: The entrant's id in this contest.
        name:
          type: string
          description: >-
            The name in this contest, left out once the entrant is removed. It is any text, so show it as text.
        ore:
          type: integer
          format: int32
          description: Their score in the game, once it is over.

    ContestStandingPage:
      type: object
      description: A page of standings.
      required: [basis, items]
      properties:
        basis:
          type: string
          description: '`practice` or `final` seeds in a contest of scripts, and otherwise `duels`.'
        items:
          type: array
          items: {$ref: '#/components/schemas/ContestStanding'}
          description: The items of this page.
        nextCursor:
          type: string
          description: Present when there is another page.

    ContestStanding:
      type: object
      description: An entrant's place. A contest of scripts has `interval`, and one of live duels `ore` to `byes`.
      required: [entrant]
      properties:
        rank:
          type: integer
          format: int32
          description: One more than the number of entrants who did better.
        entrant: {$ref: '#/components/schemas/EntrantName'}
        score:
          type: number
          format: double
          description: 'Escape: the script''s mean. Mining: wins and byes, or the script''s rating.'
        interval: {$ref: '#/components/schemas/Interval'}
        ore:
          type: integer
          format: int32
          description: The ore mined in all duels, which breaks ties.
        wins:
          type: integer
          format: int32
          description: Duels won.
        losses:
          type: integer
          format: int32
          description: Duels lost or tied.
        byes:
          type: integer
          format: int32
          description: Rounds with no opponent.
        finalScore: {$ref: '#/components/schemas/FinalScoreSoFar'}
        awaitingScore:
          type: boolean
          description: While a contest of scripts is `closing`, whether this entrant's script has no final score yet.

    FinalScoreSoFar:
      type: object
      description: A script's final score, while its escape contest is still `closing`.
      required: [rank, score, interval]
      properties:
        rank:
          type: integer
          format: int32
          description: Among those who have their final score. One who is awaited may yet come before.
        score:
          type: number
          format: double
          description: The mean on the final seeds. It will not change.
        interval: {$ref: '#/components/schemas/Interval'}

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

    Inbox:
      type: object
      description: The games that need a player.
      required: [items, total, mark]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Snapshot'}
          description: >-
            The nearest deadline first, then the newest game. A `waiting` one is an invitation to join. The list ends
            early at about 1 MiB.
        total:
          type: integer
          format: int32
          description: How many games need the player, whether or not `items` has room for them.
        mark:
          type: string
          description: Stands for the moves that are wanted. Send it as `afterMark`.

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
        metadata:
          type: object
          additionalProperties: {type: string}
          description: What the game was created with. Only its creator sees it.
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
        metadata:
          type: object
          additionalProperties: {type: string}
          description: What the game was created with. Only its creator sees it.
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
          description: >-
            Whether it has a submission for a turn that has not run. A house bot never has. A seat that is handed to a
            script has one in every turn.
        outcome:
          type: string
          description: '`won` or `lost`, at the end of a duel that began and was not cancelled. With no winner, both have lost.'

    Result:
      type: object
      description: How a game ended. `error` is a script's runtime error, shown to its owner alone.
      required: [reason]
      properties:
        reason:
          type: string
          description: >-
            `turn_limit`, `resigned`, `cancelled`, `declined` or `abandoned`; in Mining Duel also `point_limit` and, in a rated
            or contest game, `forfeited`; in Factory Escape also `caught`, `hit_heap` and `script_error`.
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
        scripts:
          type: array
          items: {$ref: '#/components/schemas/ScriptMemory'}
          description: For each of the viewer's own seats in which a script has run. Not in a stored game's history.

    ScriptMemory:
      type: object
      description: >-
        What one seat's scripts have left behind, for its owner alone. `error` says why the seat played nothing in the
        last turn.
      required: [seat, variables, arrays]
      properties:
        seat:
          type: integer
          format: int32
          description: The seat.
        variables:
          type: object
          additionalProperties: {type: integer, format: int64}
          description: The integer globals.
        arrays:
          type: object
          additionalProperties: {type: string}
          description: The other globals, `program` among them, each as JSON text.
        operationsUsed:
          type: integer
          format: int64
          description: How much of its limit for the game the seat has used. Not in a replay.
        error: {$ref: '#/components/schemas/Message'}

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
          description: Mining Duel's blocks as text, or a Factory Escape script.
        script:
          type: string
          description: A Mining Duel script.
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
        turn:
          type: integer
          format: int32
          description: The turn that it is for. Left out if the request's path names the turn.
        program: {$ref: '#/components/schemas/Program'}
        cost:
          type: integer
          format: int32
          description: What the blocks cost against `blockBudget`.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: What may not be meant, such as blocks over the budget.
        errors:
          type: array
          items: {$ref: '#/components/schemas/Message'}
          description: After a save with an `editorState`, why its program was not kept. Left out if that was valid.
        editorState:
          type: string
          description: The text that the last save brought, if any.
        revision:
          type: integer
          format: int64
          description: The highest `revision` saved in this turn.
        autoplay:
          type: boolean
          description: True if the seat has been handed to this script, and otherwise left out.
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
          description: All that happened, in order. An escape turn whose script failed has none.
        mining: {$ref: '#/components/schemas/MiningPosition'}
        escape: {$ref: '#/components/schemas/EscapePosition'}

    Play:
      type: object
      description: >-
        One seat's part in a turn. In a duel, `program` is the blocks that ran. In an escape game it is the script for
        the owner of a stored game, and otherwise the move. `error` tells a duel script's owner why it played nothing.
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
        script:
          type: string
          description: In a stored duel, the script that chose the blocks, for its owner alone.
        error: {$ref: '#/components/schemas/Message'}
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

    SavedScriptRequest:
      type: object
      description: A text to keep.
      required: [source]
      additionalProperties: false
      properties:
        source:
          type: string
          description: The script, of at most 128 KiB in UTF-8.
        note:
          type: string
          nullable: true
          description: Any text of the caller's own, of at most 16 KiB. A save without it removes the last one.

    SavedScript:
      type: object
      description: A script that the caller keeps.
      required: [name, bytes, updatedAt]
      properties:
        name:
          type: string
          description: Its name. It is any text, so show it as text.
        bytes:
          type: integer
          format: int32
          description: The size of its source in UTF-8.
        updatedAt:
          type: string
          format: date-time
          description: When it was last saved.
        source:
          type: string
          description: The script. Only a list without `withSource` leaves it out.
        note:
          type: string
          description: The text that was saved with it, if any.

    SavedScriptPage:
      type: object
      description: A page of saved scripts.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/SavedScript'}
          description: The scripts.
        nextCursor:
          type: string
          description: Present when there is another page.

    EntrySlot:
      type: object
      description: The caller's room on one leaderboard of scripts.
      required: [leaderboard]
      properties:
        leaderboard:
          type: string
          description: Its name in `/v1/leaderboards/<name>/entry`.
        enteredAt:
          type: string
          format: date-time
          description: When the present script was entered. Absent if there is none.
        entriesLeftToday:
          type: integer
          format: int32
          description: How many more scripts may be entered before 00:00 UTC. Absent when limits are off.

    EntrySlotPage:
      type: object
      description: Every leaderboard of scripts.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/EntrySlot'}
          description: The leaderboards.

    EvaluationPage:
      type: object
      description: A page of evaluations, newest first.
      required: [items]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Evaluation'}
          description: The evaluations.
        nextCursor:
          type: string
          description: Present when there is another page.

    Evaluation:
      type: object
      description: >-
        A program's games on many seeds. Once it is `done` it has `summary`, and with a baseline program also that
        program's summary as `baseline`, and `difference`. Its rules are in the member that `type` names. Clients of
        release 1.1.0 require `escape`, so an evaluation of duels has it too, with default rules that mean nothing there.
      required: [id, type, status, seed, games, gamesPlayed, progress, escape, createdAt]
      properties:
        id:
          type: string
          description: The evaluation's id.
        type:
          type: string
          description: '`mining` or `escape`.'
        status:
          type: string
          description: '`queued`, `running`, `done`, `failed` (a fault of the server) or `cancelled`.'
        seed:
          type: string
          description: The seed that was given or made. Game i, from 0, has the seed `<seed>/i`, or in duels `<seed>/⌊i/2⌋`.
        games:
          type: integer
          format: int32
          description: How many games were asked for.
        gamesPlayed:
          type: integer
          format: int32
          description: How many have been played and stored.
        progress:
          type: number
          format: double
          description: '`gamesPlayed` divided by `games`.'
        escape: {$ref: '#/components/schemas/EvaluationRules'}
        mining: {$ref: '#/components/schemas/DuelEvaluationRules'}
        createdAt:
          type: string
          format: date-time
          description: When it was asked for.
        finishedAt:
          type: string
          format: date-time
          description: When it was done, failed or was cancelled.
        expiresAt:
          type: string
          format: date-time
          description: When a finished evaluation is deleted.
        summary: {$ref: '#/components/schemas/ScoreSummary'}
        baseline: {$ref: '#/components/schemas/ScoreSummary'}
        difference: {$ref: '#/components/schemas/PairedDifference'}

    DuelEvaluationRules:
      type: object
      description: The rules of every duel.
      required: [rules]
      properties:
        rules: {$ref: '#/components/schemas/MiningRules'}

    EvaluationRules:
      type: object
      description: The rules of every game.
      required: [rules]
      properties:
        rules: {$ref: '#/components/schemas/EscapeRules'}

    ScoreSummary:
      type: object
      description: >-
        One program's scores, computed from every game. Duels add the results against the opponent, and all their
        intervals treat the two games on one board as one sample.
      required: [games, mean, interval, standardDeviation, median, min, max, percentiles, histogram, endings, errors, best,
        worst]
      properties:
        games:
          type: integer
          format: int32
          description: How many games it sums up.
        wins:
          type: integer
          format: int32
          description: 'Duels only: how many it won.'
        losses:
          type: integer
          format: int32
          description: 'Duels only: how many it lost.'
        ties:
          type: integer
          format: int32
          description: 'Duels only: how many nobody won.'
        winRate:
          type: number
          format: double
          description: 'Duels only: from 0 to 1, where a tie counts as half a win.'
        winRateInterval: {$ref: '#/components/schemas/Interval'}
        meanMargin:
          type: number
          format: double
          description: 'Duels only: the mean of its score less the opponent''s.'
        marginInterval: {$ref: '#/components/schemas/Interval'}
        mean:
          type: number
          format: double
          description: The mean score.
        interval: {$ref: '#/components/schemas/Interval'}
        standardDeviation:
          type: number
          format: double
          description: The sample standard deviation, or 0 for a single game.
        median:
          type: number
          format: double
          description: The middle score.
        min:
          type: integer
          format: int32
          description: The lowest score.
        max:
          type: integer
          format: int32
          description: The highest score.
        percentiles: {$ref: '#/components/schemas/Percentiles'}
        histogram:
          type: array
          items: {$ref: '#/components/schemas/HistogramBin'}
          description: Up to 20 bins of one width, from the lowest score to the highest.
        endings:
          type: object
          additionalProperties: {type: integer, format: int32}
          description: How many games ended for each reason, such as `caught`, `hit_heap`, `turn_limit` or `script_error`.
        errors:
          type: array
          items: {$ref: '#/components/schemas/CommonError'}
          description: The five most common script errors, the commonest first.
        opponentErrors:
          type: array
          items: {$ref: '#/components/schemas/CommonError'}
          description: 'Duels only: the same for the opponent.'
        best:
          type: array
          items: {$ref: '#/components/schemas/PlayedGame'}
          description: The five best games, or the widest wins, the best first. Of equal ones the earliest are listed.
        worst:
          type: array
          items: {$ref: '#/components/schemas/PlayedGame'}
          description: The five worst games, or the heaviest losses, the worst first.

    Interval:
      type: object
      description: The 95% confidence interval of a mean, by Student's t. For a single game both ends are the mean.
      required: [low, high]
      properties:
        low:
          type: number
          format: double
          description: The lower end.
        high:
          type: number
          format: double
          description: The upper end.

    Percentiles:
      type: object
      description: Scores by rank, interpolated linearly between neighbours.
      required: [p1, p5, p10, p25, p50, p75, p90, p95, p99]
      properties:
        p1:
          type: number
          format: double
          description: Percentile 1.
        p5:
          type: number
          format: double
          description: Percentile 5.
        p10:
          type: number
          format: double
          description: Percentile 10.
        p25:
          type: number
          format: double
          description: Percentile 25.
        p50:
          type: number
          format: double
          description: Percentile 50.
        p75:
          type: number
          format: double
          description: Percentile 75.
        p90:
          type: number
          format: double
          description: Percentile 90.
        p95:
          type: number
          format: double
          description: Percentile 95.
        p99:
          type: number
          format: double
          description: Percentile 99.

    HistogramBin:
      type: object
      description: A range of scores.
      required: [from, to, count]
      properties:
        from:
          type: integer
          format: int32
          description: The lowest score in the bin.
        to:
          type: integer
          format: int32
          description: The highest score in the bin.
        count:
          type: integer
          format: int32
          description: How many games fall in it.

    CommonError:
      type: object
      description: One kind of script error at one place.
      required: [code, detail, line, column, count, seed]
      properties:
        code:
          type: string
          description: A stable word for the error.
        detail:
          type: string
          description: The message in the first game that had it.
        line:
          type: integer
          format: int32
          description: From 1.
        column:
          type: integer
          format: int32
          description: From 1.
        count:
          type: integer
          format: int32
          description: How many games had it.
        seed:
          type: string
          description: The seed of the first game that had it.
        seat:
          type: integer
          format: int32
          description: 'Duels only: the seat of the evaluated program in that game.'

    PlayedGame:
      type: object
      description: One game of an evaluation.
      required: [seed, score, reason]
      properties:
        seed:
          type: string
          description: Plays the game again in a simulation or a stored game.
        seat:
          type: integer
          format: int32
          description: 'Duels only: the seat of the evaluated program.'
        score:
          type: integer
          format: int32
          description: Its score.
        opponentScore:
          type: integer
          format: int32
          description: 'Duels only: the score of the other seat.'
        reason:
          type: string
          description: How it ended.

    PairedDifference:
      type: object
      description: >-
        The program's score less the baseline's, game by game. In duels it compares their margins over the opponent, and
        a pair is one sample. The program is really better if `interval.low` is above 0.
      required: [mean, interval, better, worse, same]
      properties:
        mean:
          type: number
          format: double
          description: The mean difference.
        interval: {$ref: '#/components/schemas/Interval'}
        better:
          type: integer
          format: int32
          description: In how many games the program did better.
        worse:
          type: integer
          format: int32
          description: In how many it did worse.
        same:
          type: integer
          format: int32
          description: In how many they did alike.

    Steps:
      type: object
      description: Games after a step.
      required: [type, results]
      properties:
        type:
          type: string
          description: '`mining` or `escape`.'
        results:
          type: array
          items: {$ref: '#/components/schemas/StepResult'}
          description: One per item, in their order.

    StepResult:
      type: object
      description: One game after its step, with the member that `type` names, exactly as a simulation gives it.
      required: [state, turn, points, finished]
      properties:
        state:
          type: string
          description: The whole game, to be sent back unchanged. It is opaque, but not secret.
        turn:
          type: integer
          format: int32
          description: The next turn, or the one in which the game ended.
        points:
          type: array
          items: {type: integer, format: int32}
          description: What each seat won in this step.
        finished:
          type: boolean
          description: Whether the game is over. Its state then comes back as it is, with no points.
        result: {$ref: '#/components/schemas/Result'}
        mining: {$ref: '#/components/schemas/MiningPosition'}
        escape: {$ref: '#/components/schemas/EscapePosition'}

    Candidates:
      type: object
      description: What each candidate program leads to.
      required: [type, seed, results]
      properties:
        type:
          type: string
          description: '`mining`.'
        seed:
          type: string
          description: The seed that was given or made.
        results:
          type: array
          items: {$ref: '#/components/schemas/CandidateResult'}
          description: One per candidate, in their order.

    CandidateResult:
      type: object
      description: >-
        The duel after one candidate's turn. With `positions`, send `turn` and `mining` back to search deeper.
        `error` says why a script played nothing.
      required: [status, turn, robots]
      properties:
        status:
          type: string
          description: '`active` or `finished`.'
        turn:
          type: integer
          format: int32
          description: The next turn, or the one in which the duel ended.
        robots:
          type: array
          items: {$ref: '#/components/schemas/Robot'}
          description: One per seat.
        result: {$ref: '#/components/schemas/Result'}
        mining: {$ref: '#/components/schemas/OpenMiningPosition'}
        error: {$ref: '#/components/schemas/Message'}

    OpenMiningPosition:
      type: object
      description: A simulated duel's position, with what its chests hold.
      required: [rules, firstSeat, board, robots, chests]
      properties:
        rules: {$ref: '#/components/schemas/MiningRules'}
        firstSeat:
          type: integer
          format: int32
          description: The seat that acts first in each tick of the open turn.
        board:
          type: array
          items: {type: string}
          description: Rows from the north.
        robots:
          type: array
          items: {$ref: '#/components/schemas/Robot'}
          description: One per seat.
        chests:
          type: array
          items: {$ref: '#/components/schemas/Chest'}
          description: The unopened chests that hold something.
        scripts:
          type: array
          items: {$ref: '#/components/schemas/ScriptMemory'}
          description: For each seat in which a script has run.

    Chest:
      type: object
      description: What the chest on a `?` tile holds.
      required: [x, 'y', contents]
      properties:
        x:
          type: integer
          format: int32
          description: Grows east from 0.
        'y':
          type: integer
          format: int32
          description: Grows south from 0.
        contents:
          type: string
          description: '`battery_pack`, or a kind of effect.'

    Replay:
      type: object
      description: A finished game as one self-contained file.
      required: [format, type, id, createdAt, seed, seats, start, turns, endTurn, result]
      properties:
        format:
          type: integer
          format: int32
          description: The version of the file, today 1.
        type:
          type: string
          description: '`mining` or `escape`.'
        id:
          type: string
          description: The game on the server that played it.
        createdAt:
          type: string
          description: When the game was created, in RFC 3339.
        seed:
          type: string
          description: Decides all chance.
        seats:
          type: array
          items: {$ref: '#/components/schemas/ReplaySeat'}
          description: Who played, with the final scores.
        start: {$ref: '#/components/schemas/ReplayStart'}
        scripts:
          type: array
          items: {type: string}
          description: For their owner, the source of each script that ran, once.
        rerunScripts:
          type: boolean
          description: >-
            False if the file lacks a script or the starting variables, so that the moves are played instead.
        turns:
          type: array
          items: {$ref: '#/components/schemas/ReplayTurn'}
          description: Every turn that ran, in order.
        endTurn:
          type: integer
          format: int32
          description: The turn in which the game ended.
        result: {$ref: '#/components/schemas/Result'}

    ReplaySeat:
      type: object
      description: A seat in a replay.
      required: [seat, score]
      properties:
        seat:
          type: integer
          format: int32
          description: Its number, from 0.
        player: {$ref: '#/components/schemas/ReplayPlayer'}
        bot:
          type: string
          description: The house bot that played here.
        score:
          type: integer
          format: int32
          description: Its final points.

    ReplayPlayer:
      type: object
      description: A player, as a file names them. Nothing proves that it is true.
      properties:
        id:
          type: string
          description: Their id on the server that played the game.
        name:
          type: string
          description: Their name.

    ReplayStart:
      type: object
      description: Where play began, in the member that is named after the game.
      required: [turn]
      properties:
        turn:
          type: integer
          format: int32
          description: The first turn.
        mining: {$ref: '#/components/schemas/MiningStart'}
        escape: {$ref: '#/components/schemas/EscapeStart'}
        checksum:
          type: string
          description: Of the seed and the start. It shows an edit that leaves the scores as they were.

    ReplayTurn:
      type: object
      description: A turn in a replay.
      required: [turn, seats]
      properties:
        turn:
          type: integer
          format: int32
          description: Its number.
        seats:
          type: array
          items: {$ref: '#/components/schemas/ReplayPlay'}
          description: What each seat played.
        checksum:
          type: string
          description: Of the origins and programs. It shows an edit that leaves the scores as they were.

    ReplayPlay:
      type: object
      description: >-
        One seat's part in a turn of a replay. `program` is the blocks or the move, and is left out if an escape
        script failed.
      required: [seat, origin, score]
      properties:
        seat:
          type: integer
          format: int32
          description: The seat.
        origin:
          type: string
          description: '`submitted`, `draft`, `bot` or `none`.'
        program: {$ref: '#/components/schemas/Program'}
        script:
          type: integer
          format: int32
          description: The index in `scripts` of the script that chose the move.
        score:
          type: integer
          format: int32
          description: The seat's points after the turn.

    MiningStart:
      type: object
      description: The start of a duel, with what its chests hold.
      required: [rules, firstSeat, board, robots, chests]
      properties:
        rules: {$ref: '#/components/schemas/MiningRules'}
        firstSeat:
          type: integer
          format: int32
          description: The seat that acts first in the first turn.
        board:
          type: array
          items: {type: string}
          description: The rows of tiles.
        robots:
          type: array
          items: {$ref: '#/components/schemas/Robot'}
          description: One per seat.
        chests:
          type: array
          items: {$ref: '#/components/schemas/Chest'}
          description: What every chest holds.
        scripts:
          type: array
          items: {$ref: '#/components/schemas/ScriptMemory'}
          description: The globals that the viewer's own scripts started with, if there were any.

    EscapeStart:
      type: object
      description: The start of an escape game.
      required: [rules, level, score, player, stairs, robots, heaps]
      properties:
        rules: {$ref: '#/components/schemas/EscapeRules'}
        level:
          type: integer
          format: int32
          description: From 1.
        score:
          type: integer
          format: int32
          description: The points brought along.
        player: {$ref: '#/components/schemas/Cell'}
        stairs: {$ref: '#/components/schemas/Cell'}
        robots:
          type: array
          items: {$ref: '#/components/schemas/Cell'}
          description: In the order in which they move.
        heaps:
          type: array
          items: {$ref: '#/components/schemas/Cell'}
          description: The junk heaps.
        variables:
          type: object
          additionalProperties: {type: integer, format: int64}
          description: For the script's owner, the integer globals that it began with.
        arrays:
          type: object
          additionalProperties: {type: string}
          description: For the script's owner, its other globals, each as JSON text.

    ReplayVerdict:
      type: object
      description: >-
        Whether a replay holds. With `trace` it also has `type`, `seed`, `seats`, the recorded `result`, the starting
        position as turn 0 in `start`, and `turns`.
      required: [valid]
      properties:
        valid:
          type: boolean
          description: Whether the rules lead to the recorded scores and result.
        turn:
          type: integer
          format: int32
          description: If not, the first turn that differs.
        pointer:
          type: string
          description: The JSON Pointer of what differs in the file.
        detail:
          type: string
          description: A sentence that says how it differs.
        type:
          type: string
          description: '`mining` or `escape`.'
        seed:
          type: string
          description: The file's seed.
        seats:
          type: array
          items: {$ref: '#/components/schemas/ReplaySeat'}
          description: The file's seats.
        result: {$ref: '#/components/schemas/Result'}
        start: {$ref: '#/components/schemas/Turn'}
        turns:
          type: array
          items: {$ref: '#/components/schemas/Turn'}
          description: >-
            The turns as a spectator's history shows them, as far as they could be played. The list ends early at
            about 8 MiB.
        nextAfterTurn:
          type: integer
          format: int32
          description: Present if `turns` ended early. Send the file again with this as `afterTurn`.

    Simulation:
      type: object
      description: >-
        A simulated game after its last turn, with the member that `type` names. With `trace`, `start` is the starting
        position as turn 0.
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
        start: {$ref: '#/components/schemas/Turn'}
        turns:
          type: array
          items: {$ref: '#/components/schemas/Turn'}
          description: With `trace`, every turn, each with the script's variables after it.
        mining: {$ref: '#/components/schemas/MiningPosition'}
        escape: {$ref: '#/components/schemas/EscapePosition'}
