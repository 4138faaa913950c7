info:
  description: 'The record of a club''s games of Cacho and Oicho-Kabu. The service never rolls or deals: it judges
    and keeps what

    happens at the table.


    **To record a game**, add its players, start it, and post its events. Every reply is the whole game, and its
    `next`

    lists the moves that may follow, so a client needs no rules of its own.


    **To retry safely**, choose the `id` of each player, game and event yourself. The same id with the same content

    answers 200 and stores nothing; with other content, 409 `id_reused`. After a lost reply, a 408, a 429 or a 503,
    send

    the same request again. `expected_version` guards against another tablet: it answers 409 `version_conflict`.


    **Corrections** (`undo`, `amend`, `amend_start`, `reassign`, `void`) are events too, also in a finished game.
    After 24

    quiet hours, changing a game takes a manager''s key.


    **To catch up** after an outage, or to follow play from a generated client, poll `GET /changes`. For a CSV file
    or a

    workbook, a generated client should use the routes that end in `/file`.


    **Errors** are `application/problem+json` with a stable `code`. Unknown fields and query parameters are refused.

    Times are RFC 3339 with an offset. A *night* is the date of an evening on the club''s clock.


    **Limits:** 1 MiB a body, 1,000 events a request, 50,000 events a game, 80 characters a name, 300 requests

    a second from one key.


    **To keep working** with later releases, ignore reply fields that you don''t know; expect new event types, enum
    values

    and codes; and don''t rely on something being refused.

    '
  title: Scorekeeper
  version: '1'
security:
- key: []
servers:
- url: /
paths:
  /v1/games:
    post:
      tags:
      - Games
      operationId: start_game
      summary: Start a game
      description: 'It keeps its rules and its night, whatever the club changes later. With `match`, it is that
        match''s next game.


        Needs at least a recorder''s key.'
      parameters:
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '201':
          description: Stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '200':
          description: 'Nothing was stored: this was a retry or a dry run.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            examples:
              Cacho:
                value:
                  game_type: cacho
                  players:
                  - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
                  - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
                  rules:
                    preset: alalay
                    throws: 3
              Oicho-Kabu:
                value:
                  game_type: oicho_kabu
                  players:
                  - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
                  - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
                  table: '3'
    get:
      tags:
      - Games
      operationId: list_games
      summary: List games, newest start first
      description: Needs at least a viewer's key.
      parameters:
      - in: query
        name: night
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - playing
          - finished
          - void
        required: false
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: without_taken_back
        description: Leaves out the games that are void because their import was taken back.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/games/{game_id}/events:
    post:
      tags:
      - Games
      operationId: record_events
      summary: Record moves and corrections
      description: 'The batch is stored whole or not at all. Leading events that are already stored are skipped,
        so an outbox

        can be sent again with more at its end.


        Needs at least a recorder''s key.'
      parameters:
      - in: path
        name: game_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '201':
          description: Stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '200':
          description: 'Nothing was stored: this was a retry or a dry run.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Batch'
            examples:
              A turn of Cacho:
                value:
                  expected_version: 1
                  events:
                  - type: roll
                    player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
                    dice:
                    - 2
                    - 3
                    - 5
                    - 5
                    - 5
                  - type: score
                    player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
                    box: fives
              A round of Oicho-Kabu begins:
                value:
                  expected_version: 1
                  events:
                  - type: open_round
                  - type: deal
                    hand: field_1
                    card: 7
    get:
      tags:
      - Games
      operationId: list_events
      summary: 'A game''s whole log, oldest first: who recorded what, and when'
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: game_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: after
        description: Only entries after this version.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/games/{game_id}:
    get:
      tags:
      - Games
      operationId: get_game
      summary: One game
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: game_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: version
        description: Show it as it was.
        schema:
          type: integer
          minimum: 1
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/games/{game_id}/moves:
    get:
      tags:
      - Games
      operationId: list_moves
      summary: The moves that stand after all corrections, in the order of play
      description: 'All pages show the game as it was when the first was read.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: game_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MovePage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/games/{game_id}/settlements:
    get:
      tags:
      - Games
      operationId: list_settlements
      summary: A game's settled rounds, oldest first
      description: 'A game without rounds has none.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: game_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SettlementPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/games/{game_id}/replay:
    get:
      tags:
      - Games
      operationId: get_game_replay
      summary: A game step by step, with its lead and its turning point
      description: 'It is the whole game in one answer, finished or not, as it stands after its corrections.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: game_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/games/{game_id}/report:
    get:
      tags:
      - Games
      operationId: get_game_report
      summary: A game's sheets or ledger, with its turning point
      description: '`text` is a message for a chat group, and `html` a page to print.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: game_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: format
        schema:
          type: string
          default: text
          enum:
          - text
          - html
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      responses:
        '200':
          description: Done.
          content:
            text/plain:
              schema:
                type: string
            text/html:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/games/{game_id}/report/file:
    get:
      tags:
      - Games
      operationId: download_game_report
      summary: The same as a file
      description: 'What `get_game_report` answers, as plain bytes whatever its `format`.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: game_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: format
        schema:
          type: string
          default: text
          enum:
          - text
          - html
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/players:
    get:
      tags:
      - Players
      operationId: list_players
      summary: List or search the players, by name
      description: Needs at least a viewer's key.
      parameters:
      - in: query
        name: q
        description: Ignores case, accents, width and the like.
        schema:
          type: string
          default: ''
          maxLength: 80
        required: false
      - in: query
        name: all
        description: Include guests, teams, and the retired, merged and erased.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: teams
        description: List teams instead of people.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    post:
      tags:
      - Players
      operationId: create_player
      summary: Add a player
      description: 'Names are trimmed and may repeat. With `members` it is a team, which takes one seat. A team
        or a guest needs no

        name: a team then goes by its members'' names, and a guest by a number.


        Needs at least a recorder''s key.'
      parameters: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '200':
          description: 'A retry: this player was already there.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            examples:
              José:
                value:
                  id: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
                  name: José
              A guest:
                value:
                  guest: true
  /v1/players/{player_id}:
    get:
      tags:
      - Players
      operationId: get_player
      summary: One player
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    patch:
      tags:
      - Players
      operationId: rename_player
      summary: Rename a player, retire them, or make a guest a member
      description: 'It shows everywhere at once, and in all their past games.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Rename'
    delete:
      tags:
      - Players
      operationId: erase_player
      summary: Erase a player's name for good
      description: 'The names merged into it go too. Results stay, under a placeholder.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/players/{player_id}/merge:
    post:
      tags:
      - Players
      operationId: merge_player
      summary: Count a duplicate's games for another player
      description: 'History, statistics and standings follow; games keep their recorded ids. Two who share a game
        can''t be merged.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Merge'
    delete:
      tags:
      - Players
      operationId: unmerge_player
      summary: Take a merge back
      description: Needs at least a manager's key.
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/players/{player_id}/games:
    get:
      tags:
      - Players
      operationId: get_history
      summary: A player's games and their teams', newest start first
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: preset
        description: Only games whose scoring rules are this preset's, or with `club` the club's present ones.
        schema:
          type: string
          enum:
          - club
          - standard
          - alalay
          - osaka
        required: false
      - in: query
        name: without_taken_back
        description: Leaves out the games that are void because their import was taken back.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: opponent
        description: Only finished games against this player.
        schema:
          type: string
          format: uuid
        required: false
      - in: query
        name: partner
        description: Only games that count, in a team with this person.
        schema:
          type: string
          format: uuid
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/players/{player_id}/stats:
    get:
      tags:
      - Players
      operationId: get_stats
      summary: A player's statistics for each game type
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: preset
        description: Only games whose scoring rules are this preset's, or with `club` the club's present ones.
        schema:
          type: string
          enum:
          - club
          - standard
          - alalay
          - osaka
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/players/{player_id}/versus/{opponent_id}:
    get:
      tags:
      - Players
      operationId: get_head_to_head
      summary: How a player has done against one opponent, for each game type
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: opponent_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: preset
        description: Only games whose scoring rules are this preset's, or with `club` the club's present ones.
        schema:
          type: string
          enum:
          - club
          - standard
          - alalay
          - osaka
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Versus'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/players/{player_id}/opponents:
    get:
      tags:
      - Players
      operationId: list_opponents
      summary: Everyone with whom a player has finished a game, the most often met first
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Opponents'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/players/{player_id}/partners:
    get:
      tags:
      - Players
      operationId: list_partners
      summary: Everyone with whom a person has played in a team, guests aside
      description: 'The most wins together come first, and among equals the fewest games.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Partners'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/players/{player_id}/summary:
    get:
      tags:
      - Players
      operationId: get_summary
      summary: A player's season, year or whole career in a few figures
      description: 'They are those of `/stats`, `/ratings`, `/versus` and `/partners` for the same nights, under
        any rules.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page or a message.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Summary'
            text/html:
              schema:
                type: string
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/debts:
    get:
      tags:
      - Players
      operationId: list_debts
      summary: What is still owed, newest sitting first
      description: 'These are the `settle_up` lines of every sitting that is neither void nor imported. To settle
        one, record a `pay`

        in its `game`.


        Needs at least a viewer''s key.'
      parameters:
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: player
        description: Only what this player, or a team of theirs, owes or is owed.
        schema:
          type: string
          format: uuid
        required: false
      - in: query
        name: payer
        description: Only what this player or team owes.
        schema:
          type: string
          format: uuid
        required: false
      - in: query
        name: payee
        description: Only what this player or team is owed.
        schema:
          type: string
          format: uuid
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DebtPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/nights/{night}/standings:
    get:
      tags:
      - Standings
      operationId: get_night_standings
      summary: A night's standings
      description: '`night` is a date, `tonight`, `last` (the one before, even if empty) or `latest` (the newest
        with games).


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: night
        required: true
        schema:
          type: string
          pattern: ^(tonight|last|latest|\d{4}-\d\d-\d\d)$
          example: tonight
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: scored
        description: Makes `latest` the newest night with a result, if any has one.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - csv
          - xlsx
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: separator
        description: 'Of a CSV file. Default: comma.'
        schema:
          type: string
          enum:
          - comma
          - semicolon
        required: false
      - in: query
        name: teams
        description: The teams' own table. Without it, only files for people have them.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NightStandings'
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
            text/html:
              schema:
                type: string
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/standings:
    get:
      tags:
      - Standings
      operationId: get_standings
      summary: The standings over a range of nights
      description: 'Leave out an end to reach back to the first night, or up to the newest.


        Needs at least a viewer''s key.'
      parameters:
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - csv
          - xlsx
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: separator
        description: 'Of a CSV file. Default: comma.'
        schema:
          type: string
          enum:
          - comma
          - semicolon
        required: false
      - in: query
        name: teams
        description: The teams' own table. Without it, only files for people have them.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RangeStandings'
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
            text/html:
              schema:
                type: string
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/nights/{night}/standings/file:
    get:
      tags:
      - Standings
      operationId: download_night_standings
      summary: The same as a file
      description: 'What `get_night_standings` answers, as plain bytes whatever its `format`.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: night
        required: true
        schema:
          type: string
          pattern: ^(tonight|last|latest|\d{4}-\d\d-\d\d)$
          example: tonight
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: scored
        description: Makes `latest` the newest night with a result, if any has one.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - csv
          - xlsx
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: separator
        description: 'Of a CSV file. Default: comma.'
        schema:
          type: string
          enum:
          - comma
          - semicolon
        required: false
      - in: query
        name: teams
        description: The teams' own table. Without it, only files for people have them.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/standings/file:
    get:
      tags:
      - Standings
      operationId: download_standings
      summary: The same as a file
      description: 'What `get_standings` answers, as plain bytes whatever its `format`.


        Needs at least a viewer''s key.'
      parameters:
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - csv
          - xlsx
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: separator
        description: 'Of a CSV file. Default: comma.'
        schema:
          type: string
          enum:
          - comma
          - semicolon
        required: false
      - in: query
        name: teams
        description: The teams' own table. Without it, only files for people have them.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions:
    get:
      tags:
      - Competitions
      operationId: list_competitions
      summary: List the leagues and tournaments, newest first
      description: Needs at least a viewer's key.
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    post:
      tags:
      - Competitions
      operationId: create_competition
      summary: Begin a league or a tournament
      description: 'A league counts every finished game of its type on its nights. A tournament counts only its
        own games. One with

        `stages` is planned, and the service then knows its whole course.


        Needs at least a manager''s key.'
      parameters:
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '201':
          description: Stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        '200':
          description: 'Nothing was stored: this was a retry or a dry run.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCompetition'
            examples:
              A league:
                value:
                  name: Liga 2027
                  game_type: cacho
                  format: league
                  points:
                  - 3
                  - 2
                  - 1
                  best: 10
              A planned championship:
                value:
                  name: Copa
                  game_type: cacho
                  format: tournament
                  entrants:
                  - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
                  - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
                  stages:
                  - kind: groups
                    advance: 2
                  - kind: knockout
                    best_of: 3
              A cup:
                value:
                  name: Copa
                  game_type: cacho
                  format: tournament
                  entrants:
                  - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
                  - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
  /v1/competitions/{competition_id}:
    get:
      tags:
      - Competitions
      operationId: get_competition
      summary: One competition
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    patch:
      tags:
      - Competitions
      operationId: change_competition
      summary: Change a competition, or who is in it
      description: '`entrants` is the whole list. Late entries are for stage 1 only. New `rules` hold from the next
        round.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompetitionChanges'
    delete:
      tags:
      - Competitions
      operationId: delete_competition
      summary: Remove a competition that was a mistake
      description: 'It is then not found, and its links stop working. Its games stay as they are.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/next:
    get:
      tags:
      - Competitions
      operationId: get_next_step
      summary: What a competition needs next
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Step'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/standings:
    get:
      tags:
      - Competitions
      operationId: get_competition_standings
      summary: A competition's table
      description: 'Those who reached a later stage come first, and each is shown and ranked by the last stage that
        they reached.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - csv
          - xlsx
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: separator
        description: 'Of a CSV file. Default: comma.'
        schema:
          type: string
          enum:
          - comma
          - semicolon
        required: false
      - in: query
        name: stage
        description: Gives that stage's whole table, with each row's rank within its group.
        schema:
          type: integer
          minimum: 1
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionStandings'
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
            text/html:
              schema:
                type: string
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/standings/file:
    get:
      tags:
      - Competitions
      operationId: download_competition_standings
      summary: The same as a file
      description: 'What `get_competition_standings` answers, as plain bytes whatever its `format`.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - csv
          - xlsx
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: separator
        description: 'Of a CSV file. Default: comma.'
        schema:
          type: string
          enum:
          - comma
          - semicolon
        required: false
      - in: query
        name: stage
        description: Gives that stage's whole table, with each row's rank within its group.
        schema:
          type: integer
          minimum: 1
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/close:
    post:
      tags:
      - Competitions
      operationId: close_competition
      summary: Freeze a competition's table
      description: 'Corrections to its games then only set `differs`, and it takes no changes.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Closing'
    delete:
      tags:
      - Competitions
      operationId: reopen_competition
      summary: Reopen a competition
      description: Needs at least a manager's key.
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/adjustments:
    get:
      tags:
      - Competitions
      operationId: list_adjustments
      summary: A competition's adjustments, oldest first
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdjustmentPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    post:
      tags:
      - Competitions
      operationId: adjust_points
      summary: Give or take points, in the present stage
      description: Needs at least a manager's key.
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '201':
          description: Stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
        '200':
          description: 'Nothing was stored: this was a retry or a dry run.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAdjustment'
  /v1/competitions/{competition_id}/adjustments/{adjustment_id}:
    delete:
      tags:
      - Competitions
      operationId: take_back_adjustment
      summary: Take back an adjustment
      description: Needs at least a manager's key.
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: adjustment_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/draws:
    get:
      tags:
      - Competitions
      operationId: list_draws
      summary: A planned tournament's draws, oldest first
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentDrawPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    post:
      tags:
      - Competitions
      operationId: make_draw
      summary: Make a planned tournament's next draw
      description: 'That is a round of `tables` or `swiss`, or the whole of `groups` or a `knockout`. It starts
        no game.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '201':
          description: Stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MadeDraw'
        '200':
          description: 'Nothing was stored: this was a retry or a dry run.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MadeDraw'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDraw'
            examples:
              Whatever comes next:
                value: {}
              After a roll-off:
                value:
                  prefer:
                  - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
  /v1/competitions/{competition_id}/draws/{draw_id}:
    delete:
      tags:
      - Competitions
      operationId: take_back_draw
      summary: Take back the latest draw
      description: 'Its games are voided, and never count for the tournament again.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: draw_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MadeDraw'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/matches:
    get:
      tags:
      - Competitions
      operationId: list_matches
      summary: Every match that a planned tournament has drawn so far, by stage and round
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: player
        description: Only theirs, and their teams'.
        schema:
          type: string
          format: uuid
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - waiting
          - ready
          - playing
          - finished
          - walkover
        required: false
      - in: query
        name: format
        description: '`html` and `text` aren''t paged.'
        schema:
          type: string
          default: json
          enum:
          - json
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
            text/html:
              schema:
                type: string
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/matches/file:
    get:
      tags:
      - Competitions
      operationId: download_matches
      summary: The same as a file
      description: 'What `list_matches` answers, as plain bytes whatever its `format`.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: player
        description: Only theirs, and their teams'.
        schema:
          type: string
          format: uuid
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - waiting
          - ready
          - playing
          - finished
          - walkover
        required: false
      - in: query
        name: format
        description: '`html` and `text` aren''t paged.'
        schema:
          type: string
          default: json
          enum:
          - json
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/matches/{match_id}:
    patch:
      tags:
      - Competitions
      operationId: move_match
      summary: Move a match to another table
      description: 'That holds for the games that it has yet to start.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: match_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchChanges'
    get:
      tags:
      - Competitions
      operationId: get_match
      summary: One match
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: match_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/matches/{match_id}/rulings:
    post:
      tags:
      - Competitions
      operationId: rule_on_match
      summary: Rule on a match
      description: 'Its `may_rule` lists the kinds that it takes now.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: match_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '201':
          description: Stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruling'
        '200':
          description: 'Nothing was stored: this was a retry or a dry run.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruling'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRuling'
            examples:
              One side didn't come:
                value:
                  kind: walkover
                  winner: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
              After a correction:
                value:
                  kind: replay
                  note: The quarter-final was added up wrongly
  /v1/competitions/{competition_id}/matches/{match_id}/rulings/{ruling_id}:
    delete:
      tags:
      - Competitions
      operationId: take_back_ruling
      summary: Take back a ruling
      description: 'The games that it voided never count again.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: match_id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: ruling_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruling'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/competitions/{competition_id}/substitutions:
    post:
      tags:
      - Competitions
      operationId: substitute
      summary: Give an entrant's place, figures and path to someone else
      description: 'The games that were played stay with those who played them.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '201':
          description: Stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        '200':
          description: 'Nothing was stored: this was a retry or a dry run.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSubstitution'
  /v1/competitions/{competition_id}/rounds:
    get:
      tags:
      - Competitions
      operationId: list_rounds
      summary: A tournament's rounds, oldest first
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    post:
      tags:
      - Competitions
      operationId: draw_round
      summary: Draw a tournament's next round
      description: 'It starts a game for each table, all or none. With `advance` it begins a new stage, from zero.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '201':
          description: Stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        '200':
          description: 'Nothing was stored: this was a retry or a dry run.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
            examples:
              A qualifying round:
                value:
                  table_size: 4
                  seating: mixed
              The final:
                value:
                  advance:
                    top: 4
              A knockout's next round:
                value:
                  table_size: 2
                  seating: seeded
                  advance:
                    per_table: 1
  /v1/competitions/{competition_id}/rounds/{round_id}:
    delete:
      tags:
      - Competitions
      operationId: take_back_round
      summary: Take back the latest round
      description: 'Its games are voided, and never count for the tournament again.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: competition_id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: round_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/ratings:
    get:
      tags:
      - Ratings
      operationId: list_ratings
      summary: Everyone's rating, best first
      description: 'They follow from the ranks in people''s finished games, in history''s order. Guests are rated,
        but not listed.


        Needs at least a viewer''s key.'
      parameters:
      - in: query
        name: game_type
        schema:
          type: string
          default: cacho
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - csv
          - xlsx
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: separator
        description: 'Of a CSV file. Default: comma.'
        schema:
          type: string
          enum:
          - comma
          - semicolon
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ratings'
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
            text/html:
              schema:
                type: string
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/players/{player_id}/ratings:
    get:
      tags:
      - Ratings
      operationId: get_player_ratings
      summary: A player's rating after each night that they played, by game type and oldest first
      description: Needs at least a viewer's key.
      parameters:
      - in: path
        name: player_id
        required: true
        schema:
          type: string
          format: uuid
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerRatings'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/ratings/file:
    get:
      tags:
      - Ratings
      operationId: download_ratings
      summary: The same as a file
      description: 'What `list_ratings` answers, as plain bytes whatever its `format`.


        Needs at least a viewer''s key.'
      parameters:
      - in: query
        name: game_type
        schema:
          type: string
          default: cacho
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - csv
          - xlsx
          - html
          - text
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: separator
        description: 'Of a CSV file. Default: comma.'
        schema:
          type: string
          enum:
          - comma
          - semicolon
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/records:
    get:
      tags:
      - Records
      operationId: list_records
      summary: The club's records for each game, and who holds them
      description: 'Only finished games count, and guests hold none. Ties are shared.


        Needs at least a viewer''s key.'
      parameters:
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: preset
        description: The rules under which scores are compared.
        schema:
          type: string
          default: club
          enum:
          - club
          - standard
          - alalay
          - osaka
        required: false
      - in: query
        name: teams
        description: The teams' own records.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Records'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/results:
    get:
      tags:
      - Results
      operationId: list_results
      summary: A row for each player of each finished game, oldest first
      description: 'JSON comes in pages. A file has them all, and with `complete` an import brings them back whole.


        Needs at least a viewer''s key.'
      parameters:
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: preset
        description: Only games whose scoring rules are this preset's, or with `club` the club's present ones.
        schema:
          type: string
          enum:
          - club
          - standard
          - alalay
          - osaka
        required: false
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - csv
          - xlsx
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: separator
        description: 'Of a CSV file. Default: comma.'
        schema:
          type: string
          enum:
          - comma
          - semicolon
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: teams
        description: The games of teams instead of people's.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: complete
        description: Everyone's games, with `members` and `guest`.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultPage'
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/results/file:
    get:
      tags:
      - Results
      operationId: download_results
      summary: The same as a file
      description: 'What `list_results` answers, as plain bytes whatever its `format`.


        Needs at least a viewer''s key.'
      parameters:
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: preset
        description: Only games whose scoring rules are this preset's, or with `club` the club's present ones.
        schema:
          type: string
          enum:
          - club
          - standard
          - alalay
          - osaka
        required: false
      - in: query
        name: format
        schema:
          type: string
          default: json
          enum:
          - json
          - csv
          - xlsx
        required: false
      - in: query
        name: language
        description: Of a page, a message or a workbook, which then has headings for people.
        schema:
          type: string
          enum:
          - en
          - es
          - ja
        required: false
      - in: query
        name: separator
        description: 'Of a CSV file. Default: comma.'
        schema:
          type: string
          enum:
          - comma
          - semicolon
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: teams
        description: The games of teams instead of people's.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: complete
        description: Everyone's games, with `members` and `guest`.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/imports:
    post:
      tags:
      - Imports
      operationId: import_games
      summary: Import a CSV, XLSX, XLS or ODS file of past games, all or none
      description: 'The body is the file, of up to 20 MiB; or a form with `file` and `names`. A file with problems
        answers 422

        `bad_file`, which lists them and shows how it was read. Games that are already there are passed over, so
        a file

        with rows added stores only those. Allow a minute for an answer.


        Needs at least a manager''s key.'
      parameters:
      - in: query
        name: id
        description: Choose one, and the request is safe to send again.
        schema:
          type: string
          format: uuid
        required: false
      - in: query
        name: game_type
        schema:
          type: string
          enum:
          - cacho
          - oicho_kabu
        required: false
      - in: query
        name: preset
        description: 'The rules that the games were played by. Default: the club''s.'
        schema:
          type: string
          enum:
          - standard
          - alalay
          - osaka
        required: false
      - in: query
        name: date_order
        description: Needed only if the dates themselves don't settle it.
        schema:
          type: string
          enum:
          - dmy
          - mdy
          - ymd
        required: false
      - in: query
        name: encoding
        description: 'Of a CSV file. Default: guessed.'
        schema:
          type: string
          minLength: 1
          maxLength: 80
          example: cp932
        required: false
      - in: query
        name: columns
        description: 'A role for each column: date, time, game, table, game_type, player, score, rank, person, ignore,
          surname, player_id, members, guest. Default: guessed.'
        schema:
          type: string
          example: date,person,person
        required: false
      - in: query
        name: sheet
        description: 'One sheet of a workbook. Default: all that have games.'
        schema:
          type: string
          minLength: 1
          maxLength: 80
        required: false
      - in: query
        name: header_row
        description: '0 for none. Default: guessed.'
        schema:
          type: integer
          minimum: 0
          maximum: 250000
        required: false
      - in: query
        name: night
        description: For a file with no dates.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: year
        description: Of the first date that has none.
        schema:
          type: integer
          minimum: 1901
          maximum: 8999
        required: false
      - in: query
        name: scale
        description: Multiplies chips with decimals.
        schema:
          type: integer
          enum:
          - 10
          - 100
        required: false
      - in: query
        name: zero
        description: 'What 0 means in a `person` column. Default: `score`.'
        schema:
          type: string
          enum:
          - score
          - absent
        required: false
      - in: query
        name: edited
        description: 'For an imported game with one part changed. Default: `add`.'
        schema:
          type: string
          enum:
          - add
          - replace
          - skip
        required: false
      - in: query
        name: skip_rows
        description: Rows to pass over, in each sheet that is read.
        schema:
          type: string
          example: 14,27
        required: false
      - in: query
        name: file_name
        description: For the list of imports.
        schema:
          type: string
          maxLength: 255
        required: false
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '201':
          description: Stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
        '200':
          description: 'Nothing was stored: this was a retry or a dry run.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
                names:
                  type: string
                  description: A JSON object, from a name in the file to a player's id or another name.
    get:
      tags:
      - Imports
      operationId: list_imports
      summary: List the imports, newest first
      description: Needs at least a manager's key.
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/imports/{import_id}/progress:
    get:
      tags:
      - Imports
      operationId: get_import_progress
      summary: How far an import has come, while it is being stored or taken back
      description: Needs at least a manager's key.
      parameters:
      - in: path
        name: import_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Progress'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/imports/{import_id}:
    delete:
      tags:
      - Imports
      operationId: delete_import
      summary: Take an import back
      description: 'Its games are voided and can be imported again. Those that it replaced come back, and its unused
        players are hidden.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: import_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeletedImport'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/links:
    get:
      tags:
      - Links
      operationId: list_links
      summary: The links that still work, oldest first
      description: Needs at least a manager's key.
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    post:
      tags:
      - Links
      operationId: create_link
      summary: Make a link that anyone can open
      description: 'It shows the latest night''s standings, a competition''s table, a game or a player''s own record,
        and nothing else.

        A `summary` is a player''s, over `from`, `to` and `game_type`, and names nobody else.


        Needs at least a manager''s key.'
      parameters: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
        '200':
          description: 'A retry: this link was already there.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLink'
            examples:
              The latest night:
                value:
                  shows: night
  /v1/links/{link_id}:
    delete:
      tags:
      - Links
      operationId: revoke_link
      summary: Stop a link from working, at once
      description: Needs at least a manager's key.
      parameters:
      - in: path
        name: link_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/games/{game_id}/review:
    get:
      tags:
      - Luck
      operationId: review_game
      summary: Was it luck or skill?
      description: 'For any game of Cacho, finished or not, as it stands after its corrections. The first review
        under a set of

        house rules takes a second or two. Other games answer 422 `no_review`.


        Needs at least a viewer''s key.'
      parameters:
      - in: path
        name: game_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                anyOf:
                - $ref: '#/components/schemas/CachoReview'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/skill:
    get:
      tags:
      - Luck
      operationId: rank_by_skill
      summary: Rank a season's players by points lost per turn
      description: Needs at least a viewer's key.
      parameters:
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: min_turns
        description: Players with fewer reviewed turns are left out.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000000000
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/dice:
    get:
      tags:
      - Luck
      operationId: check_dice
      summary: Are these dice fair?
      description: 'Counts the faces thrown, at one table or at all, in games that are not void.


        Needs at least a viewer''s key.'
      parameters:
      - in: query
        name: from
        description: The first night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: to
        description: The last night to include.
        schema:
          type: string
          format: date
          example: '2026-12-24'
        required: false
      - in: query
        name: table
        schema:
          type: string
          minLength: 1
          maxLength: 80
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fairness'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/changes:
    get:
      tags:
      - Live
      operationId: list_changes
      summary: Every game, or with a cursor those that changed since
      description: 'It may repeat a game, and never skips one, however late a transaction commits.


        Needs at least a viewer''s key.'
      parameters:
      - in: query
        name: cursor
        description: The `cursor` of the last answer; or `now`, for a first cursor and no games.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 500
          minimum: 1
          maximum: 500
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Changes'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/live:
    get:
      tags:
      - Live
      operationId: follow_changes
      summary: Follow the club's games as Server-Sent Events
      description: 'Read it with a streaming `fetch`, so that the key stays in a header. `game` gives the `id`,
        `version` and `status`

        of a game that changed. `reset` means read everything again: it comes on connecting, and after a rename,
        a merge,

        a change to a competition or a rebuild. A comment comes at least every ten seconds. The stream closes when
        its key

        is revoked.


        Needs at least a viewer''s key.'
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            text/event-stream:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/rules:
    get:
      tags:
      - Rules
      operationId: list_rules
      summary: Every game, with its presets and options
      description: Needs at least a viewer's key.
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Catalogue'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/club:
    get:
      tags:
      - Club
      operationId: get_club
      summary: The club that this key belongs to
      description: Needs at least a viewer's key.
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    patch:
      tags:
      - Club
      operationId: change_club
      summary: Change the club's settings
      description: 'Games that have already started keep their rules and their night.


        Needs at least a manager''s key.'
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubChanges'
            examples:
              House rules:
                value:
                  timezone: America/La_Paz
                  rules:
                    cacho:
                      preset: alalay
  /v1/club/events:
    get:
      tags:
      - Club
      operationId: list_club_events
      summary: 'The club''s log, oldest first: who merged, erased, set, organised or imported what, and when'
      description: Needs at least a manager's key.
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubEntryPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/upkeep:
    get:
      tags:
      - Club
      operationId: get_upkeep
      summary: When the nightly backup and standings were last written, and what went wrong if anything did
      description: 'On a server with several clubs, it gives no path of the server''s.


        Needs at least a manager''s key.'
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upkeep'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/club/file:
    get:
      tags:
      - Club
      operationId: download_club_file
      summary: 'The club''s own file: a zip of all its records, with no secret in it'
      description: 'Every later release loads it. A club with a damaged log answers 409 `log_damaged`.


        Needs at least a manager''s key.'
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    post:
      tags:
      - Club
      operationId: load_club_file
      summary: Load a club's own file into this club, all or nothing
      description: 'The body is the file, of up to 100 MiB and 1 GiB unpacked; or a form with `file`. The file''s
        settings replace the

        club''s, and its keys arrive revoked. A club that has players answers 422 `club_not_empty`, also to a retry
        of a

        request that was stored. A file that is cut short, changed or from a newer release answers 422 `bad_file`,
        with

        its `cause`. Allow several minutes for an answer.


        Needs at least a manager''s key.'
      parameters:
      - in: query
        name: dry_run
        description: Store nothing, and answer as if it had been.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '201':
          description: Stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LoadedFile'
        '200':
          description: 'Nothing was stored: this was a dry run.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LoadedFile'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
  /v1/me:
    get:
      tags:
      - Keys
      operationId: get_own_key
      summary: The name and role of the key that asks
      description: Needs at least a viewer's key.
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Actor'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/keys:
    get:
      tags:
      - Keys
      operationId: list_keys
      summary: The club's keys, oldest first, revoked ones included
      description: Needs at least a manager's key.
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyPage'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
    post:
      tags:
      - Keys
      operationId: create_key
      summary: Make a key
      description: 'A viewer reads; a recorder also adds players and records games; a manager does everything.


        Needs at least a manager''s key.'
      parameters: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewKey'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyInput'
            examples:
              A tablet:
                value:
                  name: Table 3
                  role: recorder
  /v1/keys/spare:
    post:
      tags:
      - Keys
      operationId: create_spare_key
      summary: Make the club's spare manager key, for a recovery sheet
      description: 'The spare before it is revoked. A key stops being `spare` when it is used for anything but `GET
        /me`.


        Needs at least a manager''s key.'
      parameters: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewKey'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/keys/{key_id}:
    patch:
      tags:
      - Keys
      operationId: rename_key
      summary: Rename a key, even a revoked one
      description: 'Every log then shows the new name for what it recorded.


        Needs at least a manager''s key.'
      parameters:
      - in: path
        name: key_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyChanges'
    delete:
      tags:
      - Keys
      operationId: revoke_key
      summary: Revoke a key, at once
      description: Needs at least a manager's key.
      parameters:
      - in: path
        name: key_id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
  /v1/qr:
    post:
      tags:
      - Keys
      operationId: draw_qr_code
      summary: Draw a link as a QR code, to pair a device. Nothing is stored
      description: Needs at least a manager's key.
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCode'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrInput'
            examples:
              A pairing link:
                value:
                  text: http://scorekeeper.local:8000/#key=sk_0123
  /v1/pairings:
    post:
      tags:
      - Pairings
      operationId: start_pairing
      summary: Get a short code for this device to show
      description: 'It lasts ten minutes. A manager approves it, and meanwhile the device claims its key about once
        a second.


        Needs no key.'
      parameters: []
      responses:
        '201':
          description: Created.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pairing'
        '400':
          $ref: '#/components/responses/Refused400'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      security: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PairingInput'
  /v1/pairings/claim:
    post:
      tags:
      - Pairings
      operationId: claim_pairing
      summary: Ask for this device's key
      description: 'After the code has expired or the key has been given, the answer is 404: start another pairing.


        Needs no key.'
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
        '400':
          $ref: '#/components/responses/Refused400'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimInput'
  /v1/pairings/approve:
    post:
      tags:
      - Pairings
      operationId: approve_pairing
      summary: Let in the device that shows this code
      description: 'Any text that is no open code answers 422 `unknown_code`, and too many of those answer 429.


        Needs at least a manager''s key.'
      parameters: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '408':
          $ref: '#/components/responses/Refused408'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '415':
          $ref: '#/components/responses/Refused415'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApprovalInput'
            examples:
              A wall screen:
                value:
                  code: wdjb mjht
                  role: viewer
                  name: TV
  /health:
    get:
      tags:
      - Service
      operationId: get_health
      summary: Whether the service is up
      security: []
      responses:
        '200':
          description: Recording would work.
          content:
            application/json:
              schema:
                type: object
        '503':
          $ref: '#/components/responses/Refused503'
openapi: 3.1.0
components:
  schemas:
    Finding:
      type: object
      properties:
        row:
          type:
          - integer
          - 'null'
          description: As a spreadsheet numbers it. Null if it is about the whole file.
        column:
          type:
          - string
          - 'null'
          description: Its heading, or else its letter.
        sheet:
          type:
          - string
          - 'null'
          description: In a workbook of several.
        detail:
          type: string
        code:
          type: string
          description: Stable, for programs. Expect new ones.
        value:
          type: string
          description: What the detail quotes. With `too_large`, which limit was passed.
        column_number:
          type:
          - integer
          - 'null'
          description: From 1.
      required:
      - code
      - column
      - column_number
      - detail
      - row
      - sheet
      - value
      description: A problem or a warning.
    Column:
      type: object
      properties:
        heading:
          type: string
        role:
          type: string
          description: As in the parameter `columns`.
      required:
      - heading
      - role
    SheetRead:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: Null in a CSV file.
        header_row:
          type: integer
          description: 0 if it has no headings.
        rows:
          type: array
          description: Its first rows, as text.
          items:
            type: array
            items:
              type: string
        columns:
          type: array
          items:
            $ref: '#/components/schemas/Column'
        used:
          type: boolean
          description: False if it was passed over.
      required:
      - columns
      - header_row
      - name
      - rows
      - used
      description: How one sheet was read.
    NameInFile:
      type: object
      properties:
        name:
          type: string
        games:
          type: integer
        wins:
          type: integer
        score:
          type: integer
        player:
          type:
          - string
          - 'null'
          format: uuid
          description: Whom it matches. Null for someone new.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        same_as:
          type:
          - string
          - 'null'
          description: The other name that `names` made it.
        similar:
          type: array
          description: Names, in the file or the club, that may be the same person's.
          items:
            type: string
      required:
      - games
      - name
      - player
      - same_as
      - score
      - similar
      - wins
      description: One of a file's names, with its figures over the whole file.
    Problem:
      type: object
      properties:
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: Stable, for programs. Expect new ones.
          example: out_of_turn
        detail:
          type: string
          description: What went wrong, for people.
          example: It is another player's turn.
        errors:
          type: object
          description: 'With `invalid`: messages by field, as in `events.0.dice`.'
          additionalProperties:
            type: array
            items:
              type: string
        index:
          type: integer
          description: The batch's event at fault, from 0.
        version:
          type: integer
          description: 'With `version_conflict`: the game''s version.'
        event:
          type: string
          format: uuid
          description: The move that no longer fits, or the latest entry.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        hand:
          type: string
          description: 'In Oicho-Kabu: the hand of the refused move.'
          example: field_2
        game:
          type: string
          format: uuid
          description: The game that stands in the way.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        players:
          type: array
          description: 'With `tie_at_cut`: the equals. Else those at fault.'
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        problems:
          type: array
          description: 'With `bad_file`: up to 100.'
          items:
            $ref: '#/components/schemas/Finding'
        cause:
          type: string
          description: 'With `bad_file`, for a club''s file: not_a_club_file, damaged, newer_release, too_large,
            invalid.'
        places:
          type: integer
          description: 'With `tie_at_cut`: how many of them go on.'
        match:
          type: string
          format: uuid
          description: 'With `round_unfinished`: one such match.'
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        stage:
          type: integer
          description: The stage of a plan that can't be played, from 1.
        warnings:
          type: array
          description: 'With `bad_file`: this and the rest are as in a preview.'
          items:
            $ref: '#/components/schemas/Finding'
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/SheetRead'
        names:
          type: array
          items:
            $ref: '#/components/schemas/NameInFile'
        encoding:
          type:
          - string
          - 'null'
        retry_after:
          type: integer
          description: 'With a 429 from pairing: the seconds to wait.'
        asks:
          type: array
          items:
            type: string
      required:
      - code
      - detail
      - status
      - title
      description: 'Why a request was refused. Nothing was stored, except perhaps after a 503: send that one again.'
    CachoRules:
      type: object
      properties:
        throws:
          type: integer
          description: Throws a turn.
        grandes:
          type: integer
          description: 'Grande boxes on the sheet: ten or eleven turns.'
        escalera_points:
          type: integer
          description: Points for an escalera.
        full_points:
          type: integer
          description: Points for a full.
        poker_points:
          type: integer
          description: Points for a poker.
        grande_points:
          type: integer
          description: Points for a grande.
        de_mano_bonus:
          type: integer
          description: Extra points for an escalera, full or poker made de mano.
        de_mano:
          type: string
          enum:
          - first_throw
          - all_five
          description: 'Which throws count as de mano: the first of a turn, or any throw of all five dice.'
        flips:
          type: array
          description: How many dice may be turned over. Without 0, a flip is compulsory.
          items:
            type: integer
        flip_when:
          type: string
          enum:
          - before_scoring
          - first_throw
          description: Whether a flip follows any throw and ends the throwing, or follows only the first.
        zero:
          type: string
          enum:
          - when_forced
          - any_time
          description: Whether a box may take a zero only when no open box would score, or at any time.
        escalera_34561:
          type: boolean
          description: 3-4-5-6-1 is an escalera too.
        grande_as:
          type: array
          description: What else five alike may be scored as.
          items:
            type: string
            enum:
            - poker
            - full
        dormida:
          type: boolean
          description: Five alike on a turn's first throw wins the game.
        panza_de_oro:
          type: boolean
          description: Escalera, full and poker all de mano win the game.
        turns:
          type: string
          description: '`in_order`; or `free`, where anyone may take the next turn and a skip may follow a throw.'
      required:
      - de_mano
      - de_mano_bonus
      - dormida
      - escalera_34561
      - escalera_points
      - flip_when
      - flips
      - full_points
      - grande_as
      - grande_points
      - grandes
      - panza_de_oro
      - poker_points
      - throws
      - zero
    Named:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
      required:
      - id
      - name
    Result:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        score:
          type: integer
        rank:
          type: integer
          description: 1 is best; equals share a rank.
      required:
      - player
      - rank
      - score
    CachoTurn:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        throws:
          type: integer
          description: Throws made so far.
        dice:
          type: array
          description: The five on the table, in order; empty before the first throw.
          items:
            type: integer
            example: 5
        held:
          type: array
          items:
            type: integer
            example: 5
        flipped:
          type: boolean
        natural:
          type: boolean
          description: A combination scored now would be de mano.
      required:
      - dice
      - flipped
      - held
      - natural
      - player
      - throws
    CachoFilled:
      type: object
      properties:
        points:
          type: integer
        de_mano:
          type: boolean
      required:
      - de_mano
      - points
    CachoSheet:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        total:
          type: integer
        boxes:
          type: object
          description: Every box of the sheet; null while it is open.
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/CachoFilled'
            - type: 'null'
        left:
          type: boolean
      required:
      - boxes
      - left
      - player
      - total
    Draw:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        number:
          type: integer
      required:
      - number
      - player
    Drawing:
      type: object
      properties:
        waiting:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        drawn:
          type: array
          items:
            $ref: '#/components/schemas/Draw'
        begun:
          type: boolean
      required:
      - begun
      - drawn
      - waiting
      description: 'A lot that is open: still possible, or under way.'
    CachoScorecard:
      type: object
      properties:
        turn:
          description: Null when the game is over.
          anyOf:
          - $ref: '#/components/schemas/CachoTurn'
          - type: 'null'
        ended_by:
          type:
          - string
          - 'null'
          enum:
          - dormida
          - panza_de_oro
          - walkover
          - called
          - full_sheets
          - null
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/CachoSheet'
        lot:
          description: The lot, while it can be or is being drawn.
          anyOf:
          - $ref: '#/components/schemas/Drawing'
          - type: 'null'
      required:
      - ended_by
      - lot
      - sheets
      - turn
    CachoLotOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - lot
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - player
      - type
    CachoRollOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        count:
          type: integer
          description: How many dice to send, given the hold that stands.
          example: 3
      required:
      - count
      - player
      - type
    CachoHoldOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - hold
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        among:
          type: array
          description: The dice to choose from.
          items:
            type: integer
            example: 5
        counts:
          type: array
          description: How many of them may be held.
          items:
            type: integer
      required:
      - among
      - counts
      - player
      - type
    CachoFlipOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - flip
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        among:
          type: array
          description: The dice to choose from.
          items:
            type: integer
            example: 5
        counts:
          type: array
          description: How many of them may be flipped.
          items:
            type: integer
      required:
      - among
      - counts
      - player
      - type
    CachoChoice:
      type: object
      properties:
        box:
          type: string
          enum:
          - ones
          - twos
          - threes
          - fours
          - fives
          - sixes
          - escalera
          - full
          - poker
          - grande
          - grande_2
        points:
          type: integer
      required:
      - box
      - points
    CachoScoreOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - score
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        choices:
          type: array
          description: The boxes that may be filled, and what each would score.
          items:
            $ref: '#/components/schemas/CachoChoice'
      required:
      - choices
      - player
      - type
    CachoMarkOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - mark
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        choices:
          type: array
          description: Every pair of box and points that may be written.
          items:
            $ref: '#/components/schemas/CachoChoice'
      required:
      - choices
      - player
      - type
    CachoSkipOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - skip
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - player
      - type
    CachoLeaveOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - player
      - type
    CachoFinishOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - finish
      required:
      - type
    UndoOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - undo
        event:
          type: string
          format: uuid
          description: The entry that would be cancelled.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - event
      - type
    CachoOffer:
      oneOf:
      - $ref: '#/components/schemas/CachoLotOffer'
      - $ref: '#/components/schemas/CachoRollOffer'
      - $ref: '#/components/schemas/CachoHoldOffer'
      - $ref: '#/components/schemas/CachoFlipOffer'
      - $ref: '#/components/schemas/CachoScoreOffer'
      - $ref: '#/components/schemas/CachoMarkOffer'
      - $ref: '#/components/schemas/CachoSkipOffer'
      - $ref: '#/components/schemas/CachoLeaveOffer'
      - $ref: '#/components/schemas/CachoFinishOffer'
      - $ref: '#/components/schemas/UndoOffer'
      discriminator:
        propertyName: type
        mapping:
          lot: '#/components/schemas/CachoLotOffer'
          roll: '#/components/schemas/CachoRollOffer'
          hold: '#/components/schemas/CachoHoldOffer'
          flip: '#/components/schemas/CachoFlipOffer'
          score: '#/components/schemas/CachoScoreOffer'
          mark: '#/components/schemas/CachoMarkOffer'
          skip: '#/components/schemas/CachoSkipOffer'
          leave: '#/components/schemas/CachoLeaveOffer'
          finish: '#/components/schemas/CachoFinishOffer'
          undo: '#/components/schemas/UndoOffer'
    CachoDormidaOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - dormida
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - player
      - type
    CachoJoinOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
        seated:
          type: array
          description: Any of the club's players but these may join.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - seated
      - type
    CachoResultOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        players:
          type: array
          description: Each needs a score.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        highest:
          type: integer
          description: The most that a score may be.
      required:
      - highest
      - players
      - type
    CachoAlso:
      oneOf:
      - $ref: '#/components/schemas/CachoDormidaOffer'
      - $ref: '#/components/schemas/CachoJoinOffer'
      - $ref: '#/components/schemas/CachoResultOffer'
      discriminator:
        propertyName: type
        mapping:
          dormida: '#/components/schemas/CachoDormidaOffer'
          join: '#/components/schemas/CachoJoinOffer'
          result: '#/components/schemas/CachoResultOffer'
    Unknown:
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - amend
            - amend_start
            - bet
            - change_rules
            - deal
            - dormida
            - escape
            - finish
            - flip
            - hold
            - join
            - leave
            - lot
            - mark
            - mark_round
            - open_round
            - pay
            - reassign
            - redeal
            - result
            - reveal
            - roll
            - score
            - skip
            - stand
            - start
            - undo
            - void
      required:
      - type
      description: Of a type that a later release added.
    Fixture:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        round:
          type: integer
          description: The round's number.
        match:
          type: string
          format: uuid
          description: In a planned tournament.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        round_of:
          type: integer
          description: In a knockout, as its match has it.
        decides:
          type: array
          description: Likewise.
          items:
            type: integer
      required:
      - id
      - round
      description: The tournament that drew a game.
    CachoGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        game_type:
          type: string
          enum:
          - cacho
        status:
          type: string
          enum:
          - playing
          - finished
          - void
        version:
          type: integer
          description: How many entries the log has.
        night:
          type: string
          format: date
          example: '2026-12-24'
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        void_reason:
          type:
          - string
          - 'null'
          enum:
          - abandoned
          - mistake
          - practice
          - null
        rules:
          $ref: '#/components/schemas/CachoRules'
        players:
          type: array
          description: Everyone who was ever seated, under their recorded ids.
          items:
            $ref: '#/components/schemas/Named'
        results:
          type: array
          description: Best first. Empty until they count, and when void.
          items:
            $ref: '#/components/schemas/Result'
        state:
          $ref: '#/components/schemas/CachoScorecard'
        next:
          type: array
          description: The moves that may be recorded now, and the entry that `undo` would cancel.
          items:
            $ref: '#/components/schemas/CachoOffer'
        also:
          type: array
          description: More moves that may be recorded now, of kinds that `next` never lists. Expect new ones.
          items:
            anyOf:
            - $ref: '#/components/schemas/CachoAlso'
            - $ref: '#/components/schemas/Unknown'
        competition:
          anyOf:
          - $ref: '#/components/schemas/Fixture'
          - type: 'null'
        import:
          type:
          - string
          - 'null'
          format: uuid
          description: The import that stored it.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - also
      - competition
      - finished_at
      - game_type
      - id
      - import
      - next
      - night
      - players
      - results
      - rules
      - started_at
      - state
      - status
      - table
      - version
      - void_reason
    OichoKabuSpecialHand:
      type: object
      properties:
        name:
          type: string
          enum:
          - arashi
          - kuppin
          - shippin
          - toichi
          - niichi
          - shido
          - shiro
          - zoro
          - tsuru
          - gogo
          - nobori
          - kudari
          - fujin
          - raijin
          - hifumi
          - shichigosan
          - doshippin
          - sanpachi
          - pin_basami
          - zoro_tsubushi
          - wakefuda
        side:
          type: string
          enum:
          - dealer
          - player
          - both
          description: 'Who may hold it. Default: both; for pin_basami, player.'
        pays:
          type: integer
          description: 'Net winnings per chip staked. Default: 1. Not for pin_basami.'
        ordered:
          type: boolean
          description: The 1 must come second. Only for kuppin, shippin and toichi.
        beats:
          type: array
          description: The hands that a spoiler wins against.
          items:
            type: string
            enum:
            - arashi
            - kuppin
            - shippin
            - toichi
            - niichi
            - shido
            - shiro
            - zoro
            - tsuru
            - gogo
            - nobori
            - kudari
            - fujin
            - raijin
            - hifumi
            - shichigosan
            - doshippin
            - sanpachi
            - pin_basami
            - zoro_tsubushi
            - wakefuda
      required:
      - name
      - ordered
    OichoKabuRules:
      type: object
      properties:
        limit:
          type: integer
          description: 'The dōmae: the most that a round''s bets may add up to.'
        deck:
          type: string
          enum:
          - kabufuda
          - hanafuda
          - playing_cards
          - hanafuda_48
          - playing_cards_52
          description: 'The cards: 1 to 10, or up to 12 or 13 for the larger decks.'
        high_cards:
          type: string
          enum:
          - number
          - zero
          description: What 11 and up count for in a total.
        tie:
          type: string
          enum:
          - push
          - dealer
          description: 'Equal hands: stakes go back, or the dealer wins.'
        player_draw:
          type: string
          enum:
          - bound
          - must_draw_only
          - free
          description: A backed field must draw on 0-3 and stand on 7-9; only the first; or neither.
        dealer_draw:
          type: string
          enum:
          - bound
          - must_draw_only
          - free
          description: The same draw limits, for the dealer.
        special_hands:
          type: array
          description: The special hands in play, strongest first. Replaces the preset's list.
          items:
            $ref: '#/components/schemas/OichoKabuSpecialHand'
        arashi_tie:
          type: string
          enum:
          - total
          - dealer
          - player
          - push
          - number
          - three_high
          - two_card_total
          description: What decides when both sides hold arashi.
        shiroku_escape:
          type: string
          enum:
          - none
          - player
          - both
          description: Who may withdraw a hand of 4 and 6.
        three_card_buta:
          type: boolean
          description: Three cards that total 0 are a push.
        minso:
          type: boolean
          description: The dealer may call off a round before a backed field is revealed.
        redeal_alike:
          type:
          - integer
          - 'null'
          enum:
          - 3
          - 4
          - null
          description: A round may be redealt when this many field cards share a number.
        deal_passes:
          type: string
          description: 'Whom to propose as the next dealer: the same one (`stays`), or the next seat (`in_turn`).'
      required:
      - arashi_tie
      - dealer_draw
      - deck
      - high_cards
      - limit
      - minso
      - player_draw
      - redeal_alike
      - shiroku_escape
      - special_hands
      - three_card_buta
      - tie
    OichoKabuHandView:
      type: object
      properties:
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        cards:
          type: array
          description: In the order dealt; null is face down.
          items:
            type:
            - integer
            - 'null'
        total:
          type:
          - integer
          - 'null'
          description: Null while a card is unknown.
        special:
          type:
          - string
          - 'null'
          enum:
          - arashi
          - kuppin
          - shippin
          - toichi
          - niichi
          - shido
          - shiro
          - zoro
          - tsuru
          - gogo
          - nobori
          - kudari
          - fujin
          - raijin
          - hifumi
          - shichigosan
          - doshippin
          - sanpachi
          - pin_basami
          - zoro_tsubushi
          - wakefuda
          - null
        brights:
          type: array
          description: The cards that were flagged as brights.
          items:
            type: integer
        decision:
          type:
          - string
          - 'null'
          enum:
          - drew
          - stood
          - escaped
          - null
      required:
      - brights
      - cards
      - decision
      - hand
      - special
      - total
    OichoKabuStake:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
        chips:
          type: integer
      required:
      - chips
      - hand
      - player
    OichoKabuRoundView:
      type: object
      properties:
        dealer:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        step:
          type: string
          enum:
          - first_cards
          - betting
          - second_card
          - decision
          - reveals
        due:
          type:
          - string
          - 'null'
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
          - null
          description: The hand that gets the next card or decides next.
        hands:
          type: array
          items:
            $ref: '#/components/schemas/OichoKabuHandView'
        bets:
          type: array
          items:
            $ref: '#/components/schemas/OichoKabuStake'
        chips_left:
          type: integer
        backed_field_revealed:
          type: boolean
          description: After that, it is too late for a minso.
      required:
      - backed_field_revealed
      - bets
      - chips_left
      - dealer
      - due
      - hands
      - step
    OichoKabuSettledBet:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        hand:
          type:
          - string
          - 'null'
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - null
        chips:
          type: integer
        outcome:
          type: string
          enum:
          - win
          - lose
          - push
        net:
          type: integer
          description: Chips from the dealer to the backer; negative the other way.
      required:
      - chips
      - hand
      - net
      - outcome
      - player
    OichoKabuSettlement:
      type: object
      properties:
        number:
          type: integer
          description: Settled rounds, from 1.
        dealer:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        hands:
          type: array
          description: Empty for a round written without its cards.
          items:
            $ref: '#/components/schemas/OichoKabuHandView'
        bets:
          type: array
          items:
            $ref: '#/components/schemas/OichoKabuSettledBet'
      required:
      - bets
      - dealer
      - hands
      - number
    OichoKabuBalance:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        chips:
          type: integer
      required:
      - chips
      - player
    OichoKabuPayment:
      type: object
      properties:
        from:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        to:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        chips:
          type: integer
      required:
      - chips
      - from
      - to
    OichoKabuNextDealers:
      type: object
      properties:
        stays:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        in_turn:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - in_turn
      - stays
      description: Whom each value of `deal_passes` proposes. Both are kept, because the option may change between
        rounds.
    OichoKabuTable:
      type: object
      properties:
        round:
          description: Null between rounds.
          anyOf:
          - $ref: '#/components/schemas/OichoKabuRoundView'
          - type: 'null'
        last_settlement:
          anyOf:
          - $ref: '#/components/schemas/OichoKabuSettlement'
          - type: 'null'
        balances:
          type: array
          description: Of everyone who was ever seated. They sum to zero.
          items:
            $ref: '#/components/schemas/OichoKabuBalance'
        settle_up:
          type: array
          description: Fewer payments than players, clearing all that is still owed.
          items:
            $ref: '#/components/schemas/OichoKabuPayment'
        seated:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        lot:
          description: The lot, while it can be or is being drawn.
          anyOf:
          - $ref: '#/components/schemas/Drawing'
          - type: 'null'
        last_dealer:
          type:
          - string
          - 'null'
          format: uuid
          description: Of the latest round, even one called off; before any, the lot's winner.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        paid:
          type: array
          description: What each has paid, less what they were paid. Empty before any payment.
          items:
            $ref: '#/components/schemas/OichoKabuBalance'
        first_rules:
          type:
          - object
          - 'null'
          description: The rules that the sitting began with, if they have been changed.
          additionalProperties: {}
        next_dealers:
          $ref: '#/components/schemas/OichoKabuNextDealers'
      required:
      - balances
      - first_rules
      - last_dealer
      - last_settlement
      - lot
      - next_dealers
      - paid
      - round
      - seated
      - settle_up
    OichoKabuLotOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - lot
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        cards:
          type: array
          description: The numbers that `card` may be.
          items:
            type: integer
      required:
      - cards
      - player
      - type
    OichoKabuOpenRoundOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - open_round
        dealers:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        usual_dealer:
          type: string
          format: uuid
          description: Who deals if `dealer` is left out.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        proposed_dealer:
          type: string
          format: uuid
          description: Whom to propose, by `deal_passes`. To accept it, send it as `dealer`.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - dealers
      - proposed_dealer
      - type
      - usual_dealer
    OichoKabuDealOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        cards:
          type: array
          description: The numbers that `card` may be.
          items:
            type: integer
        brights:
          type: array
          description: 'The numbers that `card` may be with `bright: true`.'
          items:
            type: integer
        face_down:
          type: boolean
          description: '`card` may be null.'
      required:
      - brights
      - cards
      - face_down
      - hand
      - type
    OichoKabuBetOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - bet
        players:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        chips_left:
          type: integer
          description: The most that `chips` may be.
          example: 20
        hands:
          type: array
          items:
            type: string
            enum:
            - field_1
            - field_2
            - field_3
            - field_4
      required:
      - chips_left
      - hands
      - players
      - type
    OichoKabuStandOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - stand
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
      required:
      - hand
      - type
    OichoKabuEscapeOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - escape
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
      required:
      - hand
      - type
    OichoKabuRevealOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - reveal
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        cards:
          type: array
          description: The numbers that `card` may be.
          items:
            type: integer
        brights:
          type: array
          description: 'The numbers that `card` may be with `bright: true`.'
          items:
            type: integer
      required:
      - brights
      - cards
      - hand
      - type
    OichoKabuRedealOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - redeal
        reason:
          type: string
          enum:
          - misdeal
          - minso
          - alike
      required:
      - reason
      - type
    OichoKabuMarkRoundOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - mark_round
        dealers:
          type: array
          description: Any of these may deal, and the others may bet.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        usual_dealer:
          type: string
          format: uuid
          description: Who deals if `dealer` is left out.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        proposed_dealer:
          type: string
          format: uuid
          description: Whom to propose, by `deal_passes`. To accept it, send it as `dealer`.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        chips_left:
          type: integer
          description: The most that all of the bets may add up to.
      required:
      - chips_left
      - dealers
      - proposed_dealer
      - type
      - usual_dealer
    OichoKabuJoinOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
        seated:
          type: array
          description: Any of the club's players but these may join.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - seated
      - type
    OichoKabuLeaveOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - player
      - type
    OichoKabuFinishOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - finish
      required:
      - type
    OichoKabuOffer:
      oneOf:
      - $ref: '#/components/schemas/OichoKabuLotOffer'
      - $ref: '#/components/schemas/OichoKabuOpenRoundOffer'
      - $ref: '#/components/schemas/OichoKabuDealOffer'
      - $ref: '#/components/schemas/OichoKabuBetOffer'
      - $ref: '#/components/schemas/OichoKabuStandOffer'
      - $ref: '#/components/schemas/OichoKabuEscapeOffer'
      - $ref: '#/components/schemas/OichoKabuRevealOffer'
      - $ref: '#/components/schemas/OichoKabuRedealOffer'
      - $ref: '#/components/schemas/OichoKabuMarkRoundOffer'
      - $ref: '#/components/schemas/OichoKabuJoinOffer'
      - $ref: '#/components/schemas/OichoKabuLeaveOffer'
      - $ref: '#/components/schemas/OichoKabuFinishOffer'
      - $ref: '#/components/schemas/UndoOffer'
      discriminator:
        propertyName: type
        mapping:
          lot: '#/components/schemas/OichoKabuLotOffer'
          open_round: '#/components/schemas/OichoKabuOpenRoundOffer'
          deal: '#/components/schemas/OichoKabuDealOffer'
          bet: '#/components/schemas/OichoKabuBetOffer'
          stand: '#/components/schemas/OichoKabuStandOffer'
          escape: '#/components/schemas/OichoKabuEscapeOffer'
          reveal: '#/components/schemas/OichoKabuRevealOffer'
          redeal: '#/components/schemas/OichoKabuRedealOffer'
          mark_round: '#/components/schemas/OichoKabuMarkRoundOffer'
          join: '#/components/schemas/OichoKabuJoinOffer'
          leave: '#/components/schemas/OichoKabuLeaveOffer'
          finish: '#/components/schemas/OichoKabuFinishOffer'
          undo: '#/components/schemas/UndoOffer'
    OichoKabuPayOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - pay
        players:
          type: array
          description: Any of these may pay any other.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - players
      - type
    OichoKabuChangeRulesOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - change_rules
      required:
      - type
    OichoKabuResultOffer:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        players:
          type: array
          description: Each needs a score.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - players
      - type
    OichoKabuAlso:
      oneOf:
      - $ref: '#/components/schemas/OichoKabuPayOffer'
      - $ref: '#/components/schemas/OichoKabuChangeRulesOffer'
      - $ref: '#/components/schemas/OichoKabuResultOffer'
      discriminator:
        propertyName: type
        mapping:
          pay: '#/components/schemas/OichoKabuPayOffer'
          change_rules: '#/components/schemas/OichoKabuChangeRulesOffer'
          result: '#/components/schemas/OichoKabuResultOffer'
    OichoKabuGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        game_type:
          type: string
          enum:
          - oicho_kabu
        status:
          type: string
          enum:
          - playing
          - finished
          - void
        version:
          type: integer
          description: How many entries the log has.
        night:
          type: string
          format: date
          example: '2026-12-24'
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        void_reason:
          type:
          - string
          - 'null'
          enum:
          - abandoned
          - mistake
          - practice
          - null
        rules:
          $ref: '#/components/schemas/OichoKabuRules'
        players:
          type: array
          description: Everyone who was ever seated, under their recorded ids.
          items:
            $ref: '#/components/schemas/Named'
        results:
          type: array
          description: Best first. Empty until they count, and when void.
          items:
            $ref: '#/components/schemas/Result'
        state:
          $ref: '#/components/schemas/OichoKabuTable'
        next:
          type: array
          description: The moves that may be recorded now, and the entry that `undo` would cancel.
          items:
            $ref: '#/components/schemas/OichoKabuOffer'
        also:
          type: array
          description: More moves that may be recorded now, of kinds that `next` never lists. Expect new ones.
          items:
            anyOf:
            - $ref: '#/components/schemas/OichoKabuAlso'
            - $ref: '#/components/schemas/Unknown'
        competition:
          anyOf:
          - $ref: '#/components/schemas/Fixture'
          - type: 'null'
        import:
          type:
          - string
          - 'null'
          format: uuid
          description: The import that stored it.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - also
      - competition
      - finished_at
      - game_type
      - id
      - import
      - next
      - night
      - players
      - results
      - rules
      - started_at
      - state
      - status
      - table
      - version
      - void_reason
    Game:
      oneOf:
      - $ref: '#/components/schemas/CachoGame'
      - $ref: '#/components/schemas/OichoKabuGame'
      discriminator:
        propertyName: game_type
        mapping:
          cacho: '#/components/schemas/CachoGame'
          oicho_kabu: '#/components/schemas/OichoKabuGame'
    CachoRulesInput:
      type: object
      properties:
        throws:
          type: integer
          minimum: 1
          maximum: 3
          description: Throws a turn.
        grandes:
          type: integer
          minimum: 1
          maximum: 2
          description: 'Grande boxes on the sheet: ten or eleven turns.'
        escalera_points:
          type: integer
          minimum: 1
          maximum: 1000
          description: Points for an escalera.
        full_points:
          type: integer
          minimum: 1
          maximum: 1000
          description: Points for a full.
        poker_points:
          type: integer
          minimum: 1
          maximum: 1000
          description: Points for a poker.
        grande_points:
          type: integer
          minimum: 1
          maximum: 1000
          description: Points for a grande.
        de_mano_bonus:
          type: integer
          minimum: 0
          maximum: 100
          description: Extra points for an escalera, full or poker made de mano.
        de_mano:
          type: string
          enum:
          - first_throw
          - all_five
          description: 'Which throws count as de mano: the first of a turn, or any throw of all five dice.'
        flips:
          type: array
          minItems: 1
          maxItems: 6
          uniqueItems: true
          description: How many dice may be turned over. Without 0, a flip is compulsory.
          items:
            type: integer
            minimum: 0
            maximum: 5
        flip_when:
          type: string
          enum:
          - before_scoring
          - first_throw
          description: Whether a flip follows any throw and ends the throwing, or follows only the first.
        zero:
          type: string
          enum:
          - when_forced
          - any_time
          description: Whether a box may take a zero only when no open box would score, or at any time.
        escalera_34561:
          type: boolean
          description: 3-4-5-6-1 is an escalera too.
        grande_as:
          type: array
          maxItems: 2
          uniqueItems: true
          description: What else five alike may be scored as.
          items:
            type: string
            enum:
            - poker
            - full
        dormida:
          type: boolean
          description: Five alike on a turn's first throw wins the game.
        panza_de_oro:
          type: boolean
          description: Escalera, full and poker all de mano win the game.
        turns:
          type: string
          enum:
          - in_order
          - free
          description: '`in_order`; or `free`, where anyone may take the next turn and a skip may follow a throw.'
        preset:
          type: string
          enum:
          - standard
          - alalay
          description: The rules to start from. Without one, the options go on top of those in force.
      additionalProperties: false
    CachoNewGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        game_type:
          type: string
          enum:
          - cacho
        players:
          type: array
          minItems: 2
          maxItems: 10
          uniqueItems: true
          description: In turn order.
          example:
          - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        rules:
          $ref: '#/components/schemas/CachoRulesInput'
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'Default: now. It decides the night.'
        match:
          type: string
          format: uuid
          description: A planned tournament's. The game then takes its rules and table.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - game_type
      - players
      additionalProperties: false
      examples:
      - game_type: cacho
        players:
        - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
        table: '3'
    OichoKabuSpecialHandInput:
      type: object
      properties:
        name:
          type: string
          enum:
          - arashi
          - kuppin
          - shippin
          - toichi
          - niichi
          - shido
          - shiro
          - zoro
          - tsuru
          - gogo
          - nobori
          - kudari
          - fujin
          - raijin
          - hifumi
          - shichigosan
          - doshippin
          - sanpachi
          - pin_basami
          - zoro_tsubushi
          - wakefuda
        side:
          type: string
          enum:
          - dealer
          - player
          - both
          description: 'Who may hold it. Default: both; for pin_basami, player.'
        pays:
          type: integer
          minimum: 1
          maximum: 100
          description: 'Net winnings per chip staked. Default: 1. Not for pin_basami.'
        ordered:
          type: boolean
          description: The 1 must come second. Only for kuppin, shippin and toichi.
        beats:
          type: array
          maxItems: 21
          uniqueItems: true
          description: The hands that a spoiler wins against.
          items:
            type: string
            enum:
            - arashi
            - kuppin
            - shippin
            - toichi
            - niichi
            - shido
            - shiro
            - zoro
            - tsuru
            - gogo
            - nobori
            - kudari
            - fujin
            - raijin
            - hifumi
            - shichigosan
            - doshippin
            - sanpachi
            - pin_basami
            - zoro_tsubushi
            - wakefuda
      required:
      - name
      additionalProperties: false
    OichoKabuRulesInput:
      type: object
      properties:
        limit:
          type: integer
          minimum: 1
          maximum: 1000000000
          description: 'The dōmae: the most that a round''s bets may add up to.'
        deck:
          type: string
          enum:
          - kabufuda
          - hanafuda
          - playing_cards
          - hanafuda_48
          - playing_cards_52
          description: 'The cards: 1 to 10, or up to 12 or 13 for the larger decks.'
        high_cards:
          type: string
          enum:
          - number
          - zero
          description: What 11 and up count for in a total.
        tie:
          type: string
          enum:
          - push
          - dealer
          description: 'Equal hands: stakes go back, or the dealer wins.'
        player_draw:
          type: string
          enum:
          - bound
          - must_draw_only
          - free
          description: A backed field must draw on 0-3 and stand on 7-9; only the first; or neither.
        dealer_draw:
          type: string
          enum:
          - bound
          - must_draw_only
          - free
          description: The same draw limits, for the dealer.
        special_hands:
          type: array
          maxItems: 21
          description: The special hands in play, strongest first. Replaces the preset's list.
          items:
            $ref: '#/components/schemas/OichoKabuSpecialHandInput'
        arashi_tie:
          type: string
          enum:
          - total
          - dealer
          - player
          - push
          - number
          - three_high
          - two_card_total
          description: What decides when both sides hold arashi.
        shiroku_escape:
          type: string
          enum:
          - none
          - player
          - both
          description: Who may withdraw a hand of 4 and 6.
        three_card_buta:
          type: boolean
          description: Three cards that total 0 are a push.
        minso:
          type: boolean
          description: The dealer may call off a round before a backed field is revealed.
        redeal_alike:
          type:
          - integer
          - 'null'
          enum:
          - 3
          - 4
          - null
          description: A round may be redealt when this many field cards share a number.
        deal_passes:
          type: string
          enum:
          - stays
          - in_turn
          description: 'Whom to propose as the next dealer: the same one (`stays`), or the next seat (`in_turn`).'
        preset:
          type: string
          enum:
          - standard
          - osaka
          description: The rules to start from. Without one, the options go on top of those in force.
      additionalProperties: false
    OichoKabuNewGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        game_type:
          type: string
          enum:
          - oicho_kabu
        players:
          type: array
          minItems: 2
          maxItems: 10
          uniqueItems: true
          description: In turn order.
          example:
          - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        rules:
          $ref: '#/components/schemas/OichoKabuRulesInput'
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'Default: now. It decides the night.'
        match:
          type: string
          format: uuid
          description: A planned tournament's. The game then takes its rules and table.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - game_type
      - players
      additionalProperties: false
      examples:
      - game_type: oicho_kabu
        players:
        - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
        table: '3'
    NewGame:
      oneOf:
      - $ref: '#/components/schemas/CachoNewGame'
      - $ref: '#/components/schemas/OichoKabuNewGame'
      discriminator:
        propertyName: game_type
        mapping:
          cacho: '#/components/schemas/CachoNewGame'
          oicho_kabu: '#/components/schemas/OichoKabuNewGame'
    CachoLot:
      type: object
      properties:
        type:
          type: string
          enum:
          - lot
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        die:
          type: integer
          minimum: 1
          maximum: 6
          example: 5
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - die
      - player
      - type
      description: One player's throw for who starts. The highest does.
      additionalProperties: false
      examples:
      - type: lot
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        die: 5
    CachoRoll:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
          type: array
          maxItems: 10
          description: 'The dice that left the cup: five, less those held.'
          example:
          - 2
          - 3
          - 5
          - 5
          - 5
          items:
            type: integer
            minimum: 1
            maximum: 6
            example: 5
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - dice
      - player
      - type
      description: A throw. It uses up the hold before it; without one, all five dice are thrown.
      additionalProperties: false
      examples:
      - type: roll
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
        - 2
        - 3
        - 5
        - 5
        - 5
    CachoHold:
      type: object
      properties:
        type:
          type: string
          enum:
          - hold
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
          type: array
          maxItems: 4
          example:
          - 5
          - 5
          - 5
          items:
            type: integer
            minimum: 1
            maximum: 6
            example: 5
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - dice
      - player
      - type
      description: The dice that stay on the table for the next roll. A second hold replaces the first.
      additionalProperties: false
      examples:
      - type: hold
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
        - 5
        - 5
        - 5
    CachoFlip:
      type: object
      properties:
        type:
          type: string
          enum:
          - flip
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
          type: array
          minItems: 1
          maxItems: 5
          description: 'The faces before the flip: n becomes 7 - n.'
          example:
          - 2
          items:
            type: integer
            minimum: 1
            maximum: 6
            example: 5
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - dice
      - player
      - type
      description: Dice turned over, where the house rules allow it.
      additionalProperties: false
      examples:
      - type: flip
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
        - 2
    CachoScore:
      type: object
      properties:
        type:
          type: string
          enum:
          - score
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        box:
          type: string
          enum:
          - ones
          - twos
          - threes
          - fours
          - fives
          - sixes
          - escalera
          - full
          - poker
          - grande
          - grande_2
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - box
      - player
      - type
      description: Ends the turn by filling a box. The service works out the points.
      additionalProperties: false
      examples:
      - type: score
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        box: ones
    CachoMark:
      type: object
      properties:
        type:
          type: string
          enum:
          - mark
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        box:
          type: string
          enum:
          - ones
          - twos
          - threes
          - fours
          - fives
          - sixes
          - escalera
          - full
          - poker
          - grande
          - grande_2
        points:
          type: integer
          example: 3
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - box
      - player
      - points
      - type
      description: A turn written down without its dice, as on paper.
      additionalProperties: false
      examples:
      - type: mark
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        box: ones
        points: 3
    CachoSkip:
      type: object
      properties:
        type:
          type: string
          enum:
          - skip
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - player
      - type
      description: 'The player is away: the cup goes on, and they catch up at the end.'
      additionalProperties: false
      examples:
      - type: skip
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
    CachoLeave:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - player
      - type
      description: The player quits, on anyone's turn. Their sheet stays as it is.
      additionalProperties: false
      examples:
      - type: leave
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
    CachoFinish:
      type: object
      properties:
        type:
          type: string
          enum:
          - finish
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - type
      description: 'Closing time: the game ends on the totals as they stand.'
      additionalProperties: false
      examples:
      - type: finish
    CachoDormida:
      type: object
      properties:
        type:
          type: string
          enum:
          - dormida
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - player
      - type
      description: Five alike on a turn's first throw, with the face unknown.
      additionalProperties: false
      examples:
      - type: dormida
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
    CachoJoin:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - player
      - type
      description: A latecomer, before a turn's first throw. They catch up at the end. A leaver gets their own sheet
        back.
      additionalProperties: false
      examples:
      - type: join
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
    TotalInput:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        score:
          type: integer
          minimum: -1000000000000
          maximum: 1000000000000
          example: 0
        rank:
          type:
          - integer
          - 'null'
          minimum: 1
          description: For all or none, as in 1, 1, 3. It overrides the totals.
      required:
      - player
      - score
      additionalProperties: false
    CachoResult:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        scores:
          type: array
          minItems: 2
          maxItems: 10
          description: Everyone seated, once.
          items:
            $ref: '#/components/schemas/TotalInput'
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - scores
      - type
      description: A game known only by its totals. It must be the first move, and ends the game.
      additionalProperties: false
      examples:
      - type: result
        scores:
        - player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          score: 0
        - player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          score: 0
    Undo:
      type: object
      properties:
        type:
          type: string
          enum:
          - undo
        event:
          type:
          - string
          - 'null'
          format: uuid
          description: The entry meant. If another is the latest, the answer is 409.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - type
      description: Cancels the latest entry that is not an undo and not yet cancelled, be it a move or a correction.
      additionalProperties: false
      examples:
      - type: undo
    Reassign:
      type: object
      properties:
        type:
          type: string
          enum:
          - reassign
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        to:
          type: string
          format: uuid
          example: 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
        exchange:
          type: boolean
          description: '`to` is in the game too, and the two take each other''s play.'
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - player
      - to
      - type
      description: 'The wrong person was picked: that seat and all its play so far belong to `to`.'
      additionalProperties: false
      examples:
      - type: reassign
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        to: 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
    Void:
      type: object
      properties:
        type:
          type: string
          enum:
          - void
        reason:
          type: string
          enum:
          - abandoned
          - mistake
          - practice
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - reason
      - type
      description: The game stays in history and counts nowhere. Only `undo` may follow.
      additionalProperties: false
      examples:
      - type: void
        reason: abandoned
    CachoMove:
      oneOf:
      - $ref: '#/components/schemas/CachoLot'
      - $ref: '#/components/schemas/CachoRoll'
      - $ref: '#/components/schemas/CachoHold'
      - $ref: '#/components/schemas/CachoFlip'
      - $ref: '#/components/schemas/CachoScore'
      - $ref: '#/components/schemas/CachoMark'
      - $ref: '#/components/schemas/CachoSkip'
      - $ref: '#/components/schemas/CachoLeave'
      - $ref: '#/components/schemas/CachoFinish'
      - $ref: '#/components/schemas/CachoDormida'
      - $ref: '#/components/schemas/CachoJoin'
      - $ref: '#/components/schemas/CachoResult'
      discriminator:
        propertyName: type
        mapping:
          lot: '#/components/schemas/CachoLot'
          roll: '#/components/schemas/CachoRoll'
          hold: '#/components/schemas/CachoHold'
          flip: '#/components/schemas/CachoFlip'
          score: '#/components/schemas/CachoScore'
          mark: '#/components/schemas/CachoMark'
          skip: '#/components/schemas/CachoSkip'
          leave: '#/components/schemas/CachoLeave'
          finish: '#/components/schemas/CachoFinish'
          dormida: '#/components/schemas/CachoDormida'
          join: '#/components/schemas/CachoJoin'
          result: '#/components/schemas/CachoResult'
    CachoAmend:
      type: object
      properties:
        type:
          type: string
          enum:
          - amend
        replace:
          type: array
          minItems: 1
          maxItems: 1000
          uniqueItems: true
          description: Standing moves that follow one another.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        with:
          type: array
          maxItems: 1000
          items:
            $ref: '#/components/schemas/CachoMove'
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - replace
      - type
      - with
      description: 'Puts other moves, or none, in place of standing moves. All that follows must still pass the
        rules.


        A new move without `at` takes the time of the move in its place.'
      additionalProperties: false
      examples:
      - type: amend
        replace:
        - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        with: []
    CachoAmendStart:
      type: object
      properties:
        type:
          type: string
          enum:
          - amend_start
        rules:
          $ref: '#/components/schemas/CachoRulesInput'
        players:
          type: array
          minItems: 2
          maxItems: 10
          uniqueItems: true
          description: The same people, in another order.
          example:
          - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: This also decides the game's night.
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - type
      description: Corrects how the game was set up. The moves must still pass the rules.
      additionalProperties: false
      examples:
      - type: amend_start
        table: '3'
    CachoEvent:
      oneOf:
      - $ref: '#/components/schemas/CachoLot'
      - $ref: '#/components/schemas/CachoRoll'
      - $ref: '#/components/schemas/CachoHold'
      - $ref: '#/components/schemas/CachoFlip'
      - $ref: '#/components/schemas/CachoScore'
      - $ref: '#/components/schemas/CachoMark'
      - $ref: '#/components/schemas/CachoSkip'
      - $ref: '#/components/schemas/CachoLeave'
      - $ref: '#/components/schemas/CachoFinish'
      - $ref: '#/components/schemas/CachoDormida'
      - $ref: '#/components/schemas/CachoJoin'
      - $ref: '#/components/schemas/CachoResult'
      - $ref: '#/components/schemas/Undo'
      - $ref: '#/components/schemas/Reassign'
      - $ref: '#/components/schemas/Void'
      - $ref: '#/components/schemas/CachoAmend'
      - $ref: '#/components/schemas/CachoAmendStart'
      discriminator:
        propertyName: type
        mapping:
          lot: '#/components/schemas/CachoLot'
          roll: '#/components/schemas/CachoRoll'
          hold: '#/components/schemas/CachoHold'
          flip: '#/components/schemas/CachoFlip'
          score: '#/components/schemas/CachoScore'
          mark: '#/components/schemas/CachoMark'
          skip: '#/components/schemas/CachoSkip'
          leave: '#/components/schemas/CachoLeave'
          finish: '#/components/schemas/CachoFinish'
          dormida: '#/components/schemas/CachoDormida'
          join: '#/components/schemas/CachoJoin'
          result: '#/components/schemas/CachoResult'
          undo: '#/components/schemas/Undo'
          reassign: '#/components/schemas/Reassign'
          void: '#/components/schemas/Void'
          amend: '#/components/schemas/CachoAmend'
          amend_start: '#/components/schemas/CachoAmendStart'
    OichoKabuLot:
      type: object
      properties:
        type:
          type: string
          enum:
          - lot
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        card:
          type: integer
          minimum: 1
          maximum: 13
          description: A card's number.
          example: 7
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - card
      - player
      - type
      description: One player's card for who deals first. The lowest does.
      additionalProperties: false
      examples:
      - type: lot
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        card: 7
    OichoKabuOpenRound:
      type: object
      properties:
        type:
          type: string
          enum:
          - open_round
        dealer:
          type:
          - string
          - 'null'
          format: uuid
          description: Any seated player. Left out, the offer's `usual_dealer`.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - type
      description: Begins a round.
      additionalProperties: false
      examples:
      - type: open_round
    OichoKabuJoin:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - player
      - type
      description: A player sits down, between rounds.
      additionalProperties: false
      examples:
      - type: join
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
    OichoKabuLeave:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - player
      - type
      description: A player gets up, between rounds. They keep their balance and may join again.
      additionalProperties: false
      examples:
      - type: leave
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
    OichoKabuFinish:
      type: object
      properties:
        type:
          type: string
          enum:
          - finish
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - type
      description: Ends the sitting, between rounds.
      additionalProperties: false
      examples:
      - type: finish
    OichoKabuDeal:
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        card:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 13
          description: 'Null is face down: the dealer''s first, or a field''s second.'
          example: 7
        bright:
          type: boolean
          description: 'With hanafuda: the card is its month''s bright. Nobody has to say so.'
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - card
      - hand
      - type
      description: A card to a hand.
      additionalProperties: false
      examples:
      - type: deal
        hand: field_1
        card: 7
    OichoKabuBet:
      type: object
      properties:
        type:
          type: string
          enum:
          - bet
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
        chips:
          type: integer
          minimum: 1
          example: 10
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - chips
      - hand
      - player
      - type
      description: Chips on a field. A repeat adds up.
      additionalProperties: false
      examples:
      - type: bet
        player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        hand: field_1
        chips: 10
    OichoKabuStand:
      type: object
      properties:
        type:
          type: string
          enum:
          - stand
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - hand
      - type
      description: No third card. Recorded even when the rules leave no choice.
      additionalProperties: false
      examples:
      - type: stand
        hand: field_1
    OichoKabuEscape:
      type: object
      properties:
        type:
          type: string
          enum:
          - escape
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - hand
      - type
      description: 'Shiroku no nige: a hand of 4 and 6 withdraws.'
      additionalProperties: false
      examples:
      - type: escape
        hand: field_1
    OichoKabuReveal:
      type: object
      properties:
        type:
          type: string
          enum:
          - reveal
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        card:
          type: integer
          minimum: 1
          maximum: 13
          description: A card's number.
          example: 7
        bright:
          type: boolean
          description: 'With hanafuda: the card is its month''s bright. Nobody has to say so.'
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - card
      - hand
      - type
      description: Turns up a hand's face-down card.
      additionalProperties: false
      examples:
      - type: reveal
        hand: field_1
        card: 7
    OichoKabuRedeal:
      type: object
      properties:
        type:
          type: string
          enum:
          - redeal
        reason:
          type: string
          enum:
          - misdeal
          - minso
          - alike
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - reason
      - type
      description: Closes the open round with no settlement.
      additionalProperties: false
      examples:
      - type: redeal
        reason: misdeal
    OichoKabuMarkedBetInput:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        chips:
          type: integer
          minimum: 1
          example: 10
        net:
          type: integer
          description: 'What the backer won: `chips` times -100 to 100.'
          example: -10
        hand:
          type:
          - string
          - 'null'
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - null
      required:
      - chips
      - net
      - player
      additionalProperties: false
    OichoKabuMarkRound:
      type: object
      properties:
        type:
          type: string
          enum:
          - mark_round
        bets:
          type: array
          minItems: 1
          maxItems: 50
          items:
            $ref: '#/components/schemas/OichoKabuMarkedBetInput'
        dealer:
          type:
          - string
          - 'null'
          format: uuid
          description: Any seated player. Left out, the offer's `usual_dealer`.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - bets
      - type
      description: A round written down without its cards. It takes the place of the open round, if there is one.
      additionalProperties: false
      examples:
      - type: mark_round
        bets:
        - player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          chips: 10
          net: -10
    OichoKabuChangeRules:
      type: object
      properties:
        type:
          type: string
          enum:
          - change_rules
        rules:
          $ref: '#/components/schemas/OichoKabuRulesInput'
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - rules
      - type
      description: 'Between rounds: options on top of those in force, from the next round on. Settled rounds stay
        as they were.'
      additionalProperties: false
      examples:
      - type: change_rules
        rules: {}
    OichoKabuPay:
      type: object
      properties:
        type:
          type: string
          enum:
          - pay
        from:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        to:
          type: string
          format: uuid
          example: 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
        chips:
          type: integer
          minimum: 1
          maximum: 1000000000000000
          example: 10
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - chips
      - from
      - to
      - type
      description: A debt paid between two who were ever seated, at any time. It changes `settle_up`, and no balance.
      additionalProperties: false
      examples:
      - type: pay
        from: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        to: 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
        chips: 10
    OichoKabuResult:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        scores:
          type: array
          minItems: 2
          maxItems: 10
          description: Everyone seated, once.
          items:
            $ref: '#/components/schemas/TotalInput'
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
      required:
      - scores
      - type
      description: A sitting known only by its totals, which sum to zero. It must be the first move, and ends the
        sitting.
      additionalProperties: false
      examples:
      - type: result
        scores:
        - player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          score: 0
        - player: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          score: 0
    OichoKabuMove:
      oneOf:
      - $ref: '#/components/schemas/OichoKabuLot'
      - $ref: '#/components/schemas/OichoKabuOpenRound'
      - $ref: '#/components/schemas/OichoKabuJoin'
      - $ref: '#/components/schemas/OichoKabuLeave'
      - $ref: '#/components/schemas/OichoKabuFinish'
      - $ref: '#/components/schemas/OichoKabuDeal'
      - $ref: '#/components/schemas/OichoKabuBet'
      - $ref: '#/components/schemas/OichoKabuStand'
      - $ref: '#/components/schemas/OichoKabuEscape'
      - $ref: '#/components/schemas/OichoKabuReveal'
      - $ref: '#/components/schemas/OichoKabuRedeal'
      - $ref: '#/components/schemas/OichoKabuMarkRound'
      - $ref: '#/components/schemas/OichoKabuChangeRules'
      - $ref: '#/components/schemas/OichoKabuPay'
      - $ref: '#/components/schemas/OichoKabuResult'
      discriminator:
        propertyName: type
        mapping:
          lot: '#/components/schemas/OichoKabuLot'
          open_round: '#/components/schemas/OichoKabuOpenRound'
          join: '#/components/schemas/OichoKabuJoin'
          leave: '#/components/schemas/OichoKabuLeave'
          finish: '#/components/schemas/OichoKabuFinish'
          deal: '#/components/schemas/OichoKabuDeal'
          bet: '#/components/schemas/OichoKabuBet'
          stand: '#/components/schemas/OichoKabuStand'
          escape: '#/components/schemas/OichoKabuEscape'
          reveal: '#/components/schemas/OichoKabuReveal'
          redeal: '#/components/schemas/OichoKabuRedeal'
          mark_round: '#/components/schemas/OichoKabuMarkRound'
          change_rules: '#/components/schemas/OichoKabuChangeRules'
          pay: '#/components/schemas/OichoKabuPay'
          result: '#/components/schemas/OichoKabuResult'
    OichoKabuAmend:
      type: object
      properties:
        type:
          type: string
          enum:
          - amend
        replace:
          type: array
          minItems: 1
          maxItems: 1000
          uniqueItems: true
          description: Standing moves that follow one another.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        with:
          type: array
          maxItems: 1000
          items:
            $ref: '#/components/schemas/OichoKabuMove'
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - replace
      - type
      - with
      description: 'Puts other moves, or none, in place of standing moves. All that follows must still pass the
        rules.


        A new move without `at` takes the time of the move in its place.'
      additionalProperties: false
      examples:
      - type: amend
        replace:
        - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        with: []
    OichoKabuAmendStart:
      type: object
      properties:
        type:
          type: string
          enum:
          - amend_start
        rules:
          $ref: '#/components/schemas/OichoKabuRulesInput'
        players:
          type: array
          minItems: 2
          maxItems: 10
          uniqueItems: true
          description: The same people, in another order.
          example:
          - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: This also decides the game's night.
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        id:
          type: string
          format: uuid
          description: Choose one, and the request is safe to send again.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: 'When it happened, by the client''s clock. Default: when it is recorded.'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - type
      description: Corrects how the game was set up. The moves must still pass the rules.
      additionalProperties: false
      examples:
      - type: amend_start
        table: '3'
    OichoKabuEvent:
      oneOf:
      - $ref: '#/components/schemas/OichoKabuLot'
      - $ref: '#/components/schemas/OichoKabuOpenRound'
      - $ref: '#/components/schemas/OichoKabuJoin'
      - $ref: '#/components/schemas/OichoKabuLeave'
      - $ref: '#/components/schemas/OichoKabuFinish'
      - $ref: '#/components/schemas/OichoKabuDeal'
      - $ref: '#/components/schemas/OichoKabuBet'
      - $ref: '#/components/schemas/OichoKabuStand'
      - $ref: '#/components/schemas/OichoKabuEscape'
      - $ref: '#/components/schemas/OichoKabuReveal'
      - $ref: '#/components/schemas/OichoKabuRedeal'
      - $ref: '#/components/schemas/OichoKabuMarkRound'
      - $ref: '#/components/schemas/OichoKabuChangeRules'
      - $ref: '#/components/schemas/OichoKabuPay'
      - $ref: '#/components/schemas/OichoKabuResult'
      - $ref: '#/components/schemas/Undo'
      - $ref: '#/components/schemas/Reassign'
      - $ref: '#/components/schemas/Void'
      - $ref: '#/components/schemas/OichoKabuAmend'
      - $ref: '#/components/schemas/OichoKabuAmendStart'
      discriminator:
        propertyName: type
        mapping:
          lot: '#/components/schemas/OichoKabuLot'
          open_round: '#/components/schemas/OichoKabuOpenRound'
          join: '#/components/schemas/OichoKabuJoin'
          leave: '#/components/schemas/OichoKabuLeave'
          finish: '#/components/schemas/OichoKabuFinish'
          deal: '#/components/schemas/OichoKabuDeal'
          bet: '#/components/schemas/OichoKabuBet'
          stand: '#/components/schemas/OichoKabuStand'
          escape: '#/components/schemas/OichoKabuEscape'
          reveal: '#/components/schemas/OichoKabuReveal'
          redeal: '#/components/schemas/OichoKabuRedeal'
          mark_round: '#/components/schemas/OichoKabuMarkRound'
          change_rules: '#/components/schemas/OichoKabuChangeRules'
          pay: '#/components/schemas/OichoKabuPay'
          result: '#/components/schemas/OichoKabuResult'
          undo: '#/components/schemas/Undo'
          reassign: '#/components/schemas/Reassign'
          void: '#/components/schemas/Void'
          amend: '#/components/schemas/OichoKabuAmend'
          amend_start: '#/components/schemas/OichoKabuAmendStart'
    Batch:
      type: object
      properties:
        expected_version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The game's version before this request's first event. Without it, every event needs an `id`.
        events:
          type: array
          minItems: 1
          maxItems: 1000
          items:
            anyOf:
            - $ref: '#/components/schemas/CachoEvent'
            - $ref: '#/components/schemas/OichoKabuEvent'
      required:
      - events
      additionalProperties: false
    GamePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    CachoLotEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - lot
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        die:
          type: integer
          example: 5
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - die
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: One player's throw for who starts. The highest does.
    CachoRollEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
          type: array
          description: 'The dice that left the cup: five, less those held.'
          example:
          - 2
          - 3
          - 5
          - 5
          - 5
          items:
            type: integer
            example: 5
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - dice
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: A throw. It uses up the hold before it; without one, all five dice are thrown.
    CachoHoldEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - hold
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
          type: array
          example:
          - 5
          - 5
          - 5
          items:
            type: integer
            example: 5
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - dice
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: The dice that stay on the table for the next roll. A second hold replaces the first.
    CachoFlipEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - flip
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
          type: array
          description: 'The faces before the flip: n becomes 7 - n.'
          example:
          - 2
          items:
            type: integer
            example: 5
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - dice
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: Dice turned over, where the house rules allow it.
    CachoScoreEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - score
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        box:
          type: string
          enum:
          - ones
          - twos
          - threes
          - fours
          - fives
          - sixes
          - escalera
          - full
          - poker
          - grande
          - grande_2
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - box
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: Ends the turn by filling a box. The service works out the points.
    CachoMarkEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - mark
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        box:
          type: string
          enum:
          - ones
          - twos
          - threes
          - fours
          - fives
          - sixes
          - escalera
          - full
          - poker
          - grande
          - grande_2
        points:
          type: integer
          example: 3
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - box
      - id
      - player
      - points
      - recorded_at
      - recorded_by
      - type
      - version
      description: A turn written down without its dice, as on paper.
    CachoSkipEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - skip
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: 'The player is away: the cup goes on, and they catch up at the end.'
    CachoLeaveEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: The player quits, on anyone's turn. Their sheet stays as it is.
    CachoFinishEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - finish
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - recorded_at
      - recorded_by
      - type
      - version
      description: 'Closing time: the game ends on the totals as they stand.'
    CachoDormidaEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - dormida
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: Five alike on a turn's first throw, with the face unknown.
    CachoJoinEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: A latecomer, before a turn's first throw. They catch up at the end. A leaver gets their own sheet
        back.
    Total:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        score:
          type: integer
          example: 0
        rank:
          type:
          - integer
          - 'null'
          description: For all or none, as in 1, 1, 3. It overrides the totals.
      required:
      - player
      - score
    CachoResultEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        scores:
          type: array
          description: Everyone seated, once.
          items:
            $ref: '#/components/schemas/Total'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - recorded_at
      - recorded_by
      - scores
      - type
      - version
      description: A game known only by its totals. It must be the first move, and ends the game.
    UndoEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - undo
        event:
          type:
          - string
          - 'null'
          format: uuid
          description: The entry meant. If another is the latest, the answer is 409.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - at
      - id
      - recorded_at
      - recorded_by
      - type
      - version
      description: Cancels the latest entry that is not an undo and not yet cancelled, be it a move or a correction.
    ReassignEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - reassign
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        to:
          type: string
          format: uuid
          example: 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
        exchange:
          type: boolean
          description: '`to` is in the game too, and the two take each other''s play.'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - at
      - id
      - player
      - recorded_at
      - recorded_by
      - to
      - type
      - version
      description: 'The wrong person was picked: that seat and all its play so far belong to `to`.'
    VoidEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - void
        reason:
          type: string
          enum:
          - abandoned
          - mistake
          - practice
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - at
      - id
      - reason
      - recorded_at
      - recorded_by
      - type
      - version
      description: The game stays in history and counts nowhere. Only `undo` may follow.
    CachoStartEntry:
      type: object
      properties:
        game_type:
          type: string
        players:
          type: array
          description: In turn order.
          example:
          - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        rules:
          $ref: '#/components/schemas/CachoRules'
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        night:
          type: string
          format: date
          example: '2026-12-24'
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        competition:
          $ref: '#/components/schemas/Fixture'
        entrants:
          type: array
          description: 'In a match: the id that each player was entered under, before any merge.'
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
        type:
          type: string
          enum:
          - start
      required:
      - at
      - game_type
      - id
      - night
      - players
      - recorded_at
      - recorded_by
      - rules
      - started_at
      - table
      - type
      - version
      description: How the game was set up.
    StandingCachoLot:
      type: object
      properties:
        type:
          type: string
          enum:
          - lot
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        die:
          type: integer
          example: 5
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - die
      - id
      - player
      - type
      - version
      description: One player's throw for who starts. The highest does.
    StandingCachoRoll:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
          type: array
          description: 'The dice that left the cup: five, less those held.'
          example:
          - 2
          - 3
          - 5
          - 5
          - 5
          items:
            type: integer
            example: 5
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - dice
      - id
      - player
      - type
      - version
      description: A throw. It uses up the hold before it; without one, all five dice are thrown.
    StandingCachoHold:
      type: object
      properties:
        type:
          type: string
          enum:
          - hold
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
          type: array
          example:
          - 5
          - 5
          - 5
          items:
            type: integer
            example: 5
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - dice
      - id
      - player
      - type
      - version
      description: The dice that stay on the table for the next roll. A second hold replaces the first.
    StandingCachoFlip:
      type: object
      properties:
        type:
          type: string
          enum:
          - flip
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
          type: array
          description: 'The faces before the flip: n becomes 7 - n.'
          example:
          - 2
          items:
            type: integer
            example: 5
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - dice
      - id
      - player
      - type
      - version
      description: Dice turned over, where the house rules allow it.
    StandingCachoScore:
      type: object
      properties:
        type:
          type: string
          enum:
          - score
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        box:
          type: string
          enum:
          - ones
          - twos
          - threes
          - fours
          - fives
          - sixes
          - escalera
          - full
          - poker
          - grande
          - grande_2
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - box
      - id
      - player
      - type
      - version
      description: Ends the turn by filling a box. The service works out the points.
    StandingCachoMark:
      type: object
      properties:
        type:
          type: string
          enum:
          - mark
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        box:
          type: string
          enum:
          - ones
          - twos
          - threes
          - fours
          - fives
          - sixes
          - escalera
          - full
          - poker
          - grande
          - grande_2
        points:
          type: integer
          example: 3
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - box
      - id
      - player
      - points
      - type
      - version
      description: A turn written down without its dice, as on paper.
    StandingCachoSkip:
      type: object
      properties:
        type:
          type: string
          enum:
          - skip
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - player
      - type
      - version
      description: 'The player is away: the cup goes on, and they catch up at the end.'
    StandingCachoLeave:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - player
      - type
      - version
      description: The player quits, on anyone's turn. Their sheet stays as it is.
    StandingCachoFinish:
      type: object
      properties:
        type:
          type: string
          enum:
          - finish
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - type
      - version
      description: 'Closing time: the game ends on the totals as they stand.'
    StandingCachoDormida:
      type: object
      properties:
        type:
          type: string
          enum:
          - dormida
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - player
      - type
      - version
      description: Five alike on a turn's first throw, with the face unknown.
    StandingCachoJoin:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - player
      - type
      - version
      description: A latecomer, before a turn's first throw. They catch up at the end. A leaver gets their own sheet
        back.
    StandingCachoResult:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        scores:
          type: array
          description: Everyone seated, once.
          items:
            $ref: '#/components/schemas/Total'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - scores
      - type
      - version
      description: A game known only by its totals. It must be the first move, and ends the game.
    CachoStandingMove:
      oneOf:
      - $ref: '#/components/schemas/StandingCachoLot'
      - $ref: '#/components/schemas/StandingCachoRoll'
      - $ref: '#/components/schemas/StandingCachoHold'
      - $ref: '#/components/schemas/StandingCachoFlip'
      - $ref: '#/components/schemas/StandingCachoScore'
      - $ref: '#/components/schemas/StandingCachoMark'
      - $ref: '#/components/schemas/StandingCachoSkip'
      - $ref: '#/components/schemas/StandingCachoLeave'
      - $ref: '#/components/schemas/StandingCachoFinish'
      - $ref: '#/components/schemas/StandingCachoDormida'
      - $ref: '#/components/schemas/StandingCachoJoin'
      - $ref: '#/components/schemas/StandingCachoResult'
      discriminator:
        propertyName: type
        mapping:
          lot: '#/components/schemas/StandingCachoLot'
          roll: '#/components/schemas/StandingCachoRoll'
          hold: '#/components/schemas/StandingCachoHold'
          flip: '#/components/schemas/StandingCachoFlip'
          score: '#/components/schemas/StandingCachoScore'
          mark: '#/components/schemas/StandingCachoMark'
          skip: '#/components/schemas/StandingCachoSkip'
          leave: '#/components/schemas/StandingCachoLeave'
          finish: '#/components/schemas/StandingCachoFinish'
          dormida: '#/components/schemas/StandingCachoDormida'
          join: '#/components/schemas/StandingCachoJoin'
          result: '#/components/schemas/StandingCachoResult'
    CachoAmendEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - amend
        replace:
          type: array
          description: Standing moves that follow one another.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        with:
          type: array
          items:
            $ref: '#/components/schemas/CachoStandingMove'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
        replaced:
          type: array
          description: The old moves.
          items:
            $ref: '#/components/schemas/CachoStandingMove'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - at
      - id
      - recorded_at
      - recorded_by
      - replace
      - replaced
      - type
      - version
      - with
      description: 'Puts other moves, or none, in place of standing moves. All that follows must still pass the
        rules.


        A new move without `at` takes the time of the move in its place.'
    CachoAmendStartEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - amend_start
        rules:
          $ref: '#/components/schemas/CachoRules'
        players:
          type: array
          description: The same people, in another order.
          example:
          - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: This also decides the game's night.
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
        night:
          type: string
          format: date
          example: '2026-12-24'
        previous:
          type: object
          description: The old values of what was changed.
          additionalProperties: {}
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - at
      - id
      - previous
      - recorded_at
      - recorded_by
      - type
      - version
      description: Corrects how the game was set up. The moves must still pass the rules.
    CachoEntry:
      oneOf:
      - $ref: '#/components/schemas/CachoLotEntry'
      - $ref: '#/components/schemas/CachoRollEntry'
      - $ref: '#/components/schemas/CachoHoldEntry'
      - $ref: '#/components/schemas/CachoFlipEntry'
      - $ref: '#/components/schemas/CachoScoreEntry'
      - $ref: '#/components/schemas/CachoMarkEntry'
      - $ref: '#/components/schemas/CachoSkipEntry'
      - $ref: '#/components/schemas/CachoLeaveEntry'
      - $ref: '#/components/schemas/CachoFinishEntry'
      - $ref: '#/components/schemas/CachoDormidaEntry'
      - $ref: '#/components/schemas/CachoJoinEntry'
      - $ref: '#/components/schemas/CachoResultEntry'
      - $ref: '#/components/schemas/UndoEntry'
      - $ref: '#/components/schemas/ReassignEntry'
      - $ref: '#/components/schemas/VoidEntry'
      - $ref: '#/components/schemas/CachoStartEntry'
      - $ref: '#/components/schemas/CachoAmendEntry'
      - $ref: '#/components/schemas/CachoAmendStartEntry'
      discriminator:
        propertyName: type
        mapping:
          lot: '#/components/schemas/CachoLotEntry'
          roll: '#/components/schemas/CachoRollEntry'
          hold: '#/components/schemas/CachoHoldEntry'
          flip: '#/components/schemas/CachoFlipEntry'
          score: '#/components/schemas/CachoScoreEntry'
          mark: '#/components/schemas/CachoMarkEntry'
          skip: '#/components/schemas/CachoSkipEntry'
          leave: '#/components/schemas/CachoLeaveEntry'
          finish: '#/components/schemas/CachoFinishEntry'
          dormida: '#/components/schemas/CachoDormidaEntry'
          join: '#/components/schemas/CachoJoinEntry'
          result: '#/components/schemas/CachoResultEntry'
          undo: '#/components/schemas/UndoEntry'
          reassign: '#/components/schemas/ReassignEntry'
          void: '#/components/schemas/VoidEntry'
          start: '#/components/schemas/CachoStartEntry'
          amend: '#/components/schemas/CachoAmendEntry'
          amend_start: '#/components/schemas/CachoAmendStartEntry'
    OichoKabuLotEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - lot
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        card:
          type: integer
          description: A card's number.
          example: 7
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - card
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: One player's card for who deals first. The lowest does.
    OichoKabuOpenRoundEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - open_round
        dealer:
          type:
          - string
          - 'null'
          format: uuid
          description: Any seated player. Left out, the offer's `usual_dealer`.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - recorded_at
      - recorded_by
      - type
      - version
      description: Begins a round.
    OichoKabuJoinEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: A player sits down, between rounds.
    OichoKabuLeaveEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: A player gets up, between rounds. They keep their balance and may join again.
    OichoKabuFinishEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - finish
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - recorded_at
      - recorded_by
      - type
      - version
      description: Ends the sitting, between rounds.
    OichoKabuDealEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        card:
          type:
          - integer
          - 'null'
          description: 'Null is face down: the dealer''s first, or a field''s second.'
          example: 7
        bright:
          type: boolean
          description: 'With hanafuda: the card is its month''s bright. Nobody has to say so.'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - card
      - hand
      - id
      - recorded_at
      - recorded_by
      - type
      - version
      description: A card to a hand.
    OichoKabuBetEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - bet
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
        chips:
          type: integer
          example: 10
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - chips
      - hand
      - id
      - player
      - recorded_at
      - recorded_by
      - type
      - version
      description: Chips on a field. A repeat adds up.
    OichoKabuStandEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - stand
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - hand
      - id
      - recorded_at
      - recorded_by
      - type
      - version
      description: No third card. Recorded even when the rules leave no choice.
    OichoKabuEscapeEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - escape
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - hand
      - id
      - recorded_at
      - recorded_by
      - type
      - version
      description: 'Shiroku no nige: a hand of 4 and 6 withdraws.'
    OichoKabuRevealEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - reveal
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        card:
          type: integer
          description: A card's number.
          example: 7
        bright:
          type: boolean
          description: 'With hanafuda: the card is its month''s bright. Nobody has to say so.'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - card
      - hand
      - id
      - recorded_at
      - recorded_by
      - type
      - version
      description: Turns up a hand's face-down card.
    OichoKabuRedealEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - redeal
        reason:
          type: string
          enum:
          - misdeal
          - minso
          - alike
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - reason
      - recorded_at
      - recorded_by
      - type
      - version
      description: Closes the open round with no settlement.
    OichoKabuMarkedBet:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        chips:
          type: integer
          example: 10
        net:
          type: integer
          description: 'What the backer won: `chips` times -100 to 100.'
          example: -10
        hand:
          type:
          - string
          - 'null'
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - null
      required:
      - chips
      - net
      - player
    OichoKabuMarkRoundEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - mark_round
        bets:
          type: array
          items:
            $ref: '#/components/schemas/OichoKabuMarkedBet'
        dealer:
          type:
          - string
          - 'null'
          format: uuid
          description: Any seated player. Left out, the offer's `usual_dealer`.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - bets
      - id
      - recorded_at
      - recorded_by
      - type
      - version
      description: A round written down without its cards. It takes the place of the open round, if there is one.
    OichoKabuChangeRulesEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - change_rules
        rules:
          type: object
          additionalProperties: {}
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - recorded_at
      - recorded_by
      - rules
      - type
      - version
      description: 'Between rounds: options on top of those in force, from the next round on. Settled rounds stay
        as they were.'
    OichoKabuPayEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - pay
        from:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        to:
          type: string
          format: uuid
          example: 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
        chips:
          type: integer
          example: 10
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - chips
      - from
      - id
      - recorded_at
      - recorded_by
      - to
      - type
      - version
      description: A debt paid between two who were ever seated, at any time. It changes `settle_up`, and no balance.
    OichoKabuResultEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        scores:
          type: array
          description: Everyone seated, once.
          items:
            $ref: '#/components/schemas/Total'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - at
      - id
      - recorded_at
      - recorded_by
      - scores
      - type
      - version
      description: A sitting known only by its totals, which sum to zero. It must be the first move, and ends the
        sitting.
    OichoKabuStartEntry:
      type: object
      properties:
        game_type:
          type: string
        players:
          type: array
          description: In turn order.
          example:
          - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        rules:
          $ref: '#/components/schemas/OichoKabuRules'
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        night:
          type: string
          format: date
          example: '2026-12-24'
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        competition:
          $ref: '#/components/schemas/Fixture'
        entrants:
          type: array
          description: 'In a match: the id that each player was entered under, before any merge.'
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
        type:
          type: string
          enum:
          - start
      required:
      - at
      - game_type
      - id
      - night
      - players
      - recorded_at
      - recorded_by
      - rules
      - started_at
      - table
      - type
      - version
      description: How the game was set up.
    StandingOichoKabuLot:
      type: object
      properties:
        type:
          type: string
          enum:
          - lot
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        card:
          type: integer
          description: A card's number.
          example: 7
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - card
      - id
      - player
      - type
      - version
      description: One player's card for who deals first. The lowest does.
    StandingOichoKabuOpenRound:
      type: object
      properties:
        type:
          type: string
          enum:
          - open_round
        dealer:
          type:
          - string
          - 'null'
          format: uuid
          description: Any seated player. Left out, the offer's `usual_dealer`.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - type
      - version
      description: Begins a round.
    StandingOichoKabuJoin:
      type: object
      properties:
        type:
          type: string
          enum:
          - join
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - player
      - type
      - version
      description: A player sits down, between rounds.
    StandingOichoKabuLeave:
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - player
      - type
      - version
      description: A player gets up, between rounds. They keep their balance and may join again.
    StandingOichoKabuFinish:
      type: object
      properties:
        type:
          type: string
          enum:
          - finish
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - type
      - version
      description: Ends the sitting, between rounds.
    StandingOichoKabuDeal:
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        card:
          type:
          - integer
          - 'null'
          description: 'Null is face down: the dealer''s first, or a field''s second.'
          example: 7
        bright:
          type: boolean
          description: 'With hanafuda: the card is its month''s bright. Nobody has to say so.'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - card
      - hand
      - id
      - type
      - version
      description: A card to a hand.
    StandingOichoKabuBet:
      type: object
      properties:
        type:
          type: string
          enum:
          - bet
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
        chips:
          type: integer
          example: 10
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - chips
      - hand
      - id
      - player
      - type
      - version
      description: Chips on a field. A repeat adds up.
    StandingOichoKabuStand:
      type: object
      properties:
        type:
          type: string
          enum:
          - stand
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - hand
      - id
      - type
      - version
      description: No third card. Recorded even when the rules leave no choice.
    StandingOichoKabuEscape:
      type: object
      properties:
        type:
          type: string
          enum:
          - escape
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - hand
      - id
      - type
      - version
      description: 'Shiroku no nige: a hand of 4 and 6 withdraws.'
    StandingOichoKabuReveal:
      type: object
      properties:
        type:
          type: string
          enum:
          - reveal
        hand:
          type: string
          enum:
          - field_1
          - field_2
          - field_3
          - field_4
          - dealer
        card:
          type: integer
          description: A card's number.
          example: 7
        bright:
          type: boolean
          description: 'With hanafuda: the card is its month''s bright. Nobody has to say so.'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - card
      - hand
      - id
      - type
      - version
      description: Turns up a hand's face-down card.
    StandingOichoKabuRedeal:
      type: object
      properties:
        type:
          type: string
          enum:
          - redeal
        reason:
          type: string
          enum:
          - misdeal
          - minso
          - alike
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - reason
      - type
      - version
      description: Closes the open round with no settlement.
    StandingOichoKabuMarkRound:
      type: object
      properties:
        type:
          type: string
          enum:
          - mark_round
        bets:
          type: array
          items:
            $ref: '#/components/schemas/OichoKabuMarkedBet'
        dealer:
          type:
          - string
          - 'null'
          format: uuid
          description: Any seated player. Left out, the offer's `usual_dealer`.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - bets
      - id
      - type
      - version
      description: A round written down without its cards. It takes the place of the open round, if there is one.
    StandingOichoKabuChangeRules:
      type: object
      properties:
        type:
          type: string
          enum:
          - change_rules
        rules:
          type: object
          additionalProperties: {}
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - rules
      - type
      - version
      description: 'Between rounds: options on top of those in force, from the next round on. Settled rounds stay
        as they were.'
    StandingOichoKabuPay:
      type: object
      properties:
        type:
          type: string
          enum:
          - pay
        from:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        to:
          type: string
          format: uuid
          example: 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
        chips:
          type: integer
          example: 10
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - chips
      - from
      - id
      - to
      - type
      - version
      description: A debt paid between two who were ever seated, at any time. It changes `settle_up`, and no balance.
    StandingOichoKabuResult:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        scores:
          type: array
          description: Everyone seated, once.
          items:
            $ref: '#/components/schemas/Total'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - at
      - id
      - scores
      - type
      - version
      description: A sitting known only by its totals, which sum to zero. It must be the first move, and ends the
        sitting.
    OichoKabuStandingMove:
      oneOf:
      - $ref: '#/components/schemas/StandingOichoKabuLot'
      - $ref: '#/components/schemas/StandingOichoKabuOpenRound'
      - $ref: '#/components/schemas/StandingOichoKabuJoin'
      - $ref: '#/components/schemas/StandingOichoKabuLeave'
      - $ref: '#/components/schemas/StandingOichoKabuFinish'
      - $ref: '#/components/schemas/StandingOichoKabuDeal'
      - $ref: '#/components/schemas/StandingOichoKabuBet'
      - $ref: '#/components/schemas/StandingOichoKabuStand'
      - $ref: '#/components/schemas/StandingOichoKabuEscape'
      - $ref: '#/components/schemas/StandingOichoKabuReveal'
      - $ref: '#/components/schemas/StandingOichoKabuRedeal'
      - $ref: '#/components/schemas/StandingOichoKabuMarkRound'
      - $ref: '#/components/schemas/StandingOichoKabuChangeRules'
      - $ref: '#/components/schemas/StandingOichoKabuPay'
      - $ref: '#/components/schemas/StandingOichoKabuResult'
      discriminator:
        propertyName: type
        mapping:
          lot: '#/components/schemas/StandingOichoKabuLot'
          open_round: '#/components/schemas/StandingOichoKabuOpenRound'
          join: '#/components/schemas/StandingOichoKabuJoin'
          leave: '#/components/schemas/StandingOichoKabuLeave'
          finish: '#/components/schemas/StandingOichoKabuFinish'
          deal: '#/components/schemas/StandingOichoKabuDeal'
          bet: '#/components/schemas/StandingOichoKabuBet'
          stand: '#/components/schemas/StandingOichoKabuStand'
          escape: '#/components/schemas/StandingOichoKabuEscape'
          reveal: '#/components/schemas/StandingOichoKabuReveal'
          redeal: '#/components/schemas/StandingOichoKabuRedeal'
          mark_round: '#/components/schemas/StandingOichoKabuMarkRound'
          change_rules: '#/components/schemas/StandingOichoKabuChangeRules'
          pay: '#/components/schemas/StandingOichoKabuPay'
          result: '#/components/schemas/StandingOichoKabuResult'
    OichoKabuAmendEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - amend
        replace:
          type: array
          description: Standing moves that follow one another.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        with:
          type: array
          items:
            $ref: '#/components/schemas/OichoKabuStandingMove'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
        replaced:
          type: array
          description: The old moves.
          items:
            $ref: '#/components/schemas/OichoKabuStandingMove'
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - at
      - id
      - recorded_at
      - recorded_by
      - replace
      - replaced
      - type
      - version
      - with
      description: 'Puts other moves, or none, in place of standing moves. All that follows must still pass the
        rules.


        A new move without `at` takes the time of the move in its place.'
    OichoKabuAmendStartEntry:
      type: object
      properties:
        type:
          type: string
          enum:
          - amend_start
        rules:
          $ref: '#/components/schemas/OichoKabuRules'
        players:
          type: array
          description: The same people, in another order.
          example:
          - 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
          - 0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: This also decides the game's night.
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
        night:
          type: string
          format: date
          example: '2026-12-24'
        previous:
          type: object
          description: The old values of what was changed.
          additionalProperties: {}
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - at
      - id
      - previous
      - recorded_at
      - recorded_by
      - type
      - version
      description: Corrects how the game was set up. The moves must still pass the rules.
    OichoKabuEntry:
      oneOf:
      - $ref: '#/components/schemas/OichoKabuLotEntry'
      - $ref: '#/components/schemas/OichoKabuOpenRoundEntry'
      - $ref: '#/components/schemas/OichoKabuJoinEntry'
      - $ref: '#/components/schemas/OichoKabuLeaveEntry'
      - $ref: '#/components/schemas/OichoKabuFinishEntry'
      - $ref: '#/components/schemas/OichoKabuDealEntry'
      - $ref: '#/components/schemas/OichoKabuBetEntry'
      - $ref: '#/components/schemas/OichoKabuStandEntry'
      - $ref: '#/components/schemas/OichoKabuEscapeEntry'
      - $ref: '#/components/schemas/OichoKabuRevealEntry'
      - $ref: '#/components/schemas/OichoKabuRedealEntry'
      - $ref: '#/components/schemas/OichoKabuMarkRoundEntry'
      - $ref: '#/components/schemas/OichoKabuChangeRulesEntry'
      - $ref: '#/components/schemas/OichoKabuPayEntry'
      - $ref: '#/components/schemas/OichoKabuResultEntry'
      - $ref: '#/components/schemas/UndoEntry'
      - $ref: '#/components/schemas/ReassignEntry'
      - $ref: '#/components/schemas/VoidEntry'
      - $ref: '#/components/schemas/OichoKabuStartEntry'
      - $ref: '#/components/schemas/OichoKabuAmendEntry'
      - $ref: '#/components/schemas/OichoKabuAmendStartEntry'
      discriminator:
        propertyName: type
        mapping:
          lot: '#/components/schemas/OichoKabuLotEntry'
          open_round: '#/components/schemas/OichoKabuOpenRoundEntry'
          join: '#/components/schemas/OichoKabuJoinEntry'
          leave: '#/components/schemas/OichoKabuLeaveEntry'
          finish: '#/components/schemas/OichoKabuFinishEntry'
          deal: '#/components/schemas/OichoKabuDealEntry'
          bet: '#/components/schemas/OichoKabuBetEntry'
          stand: '#/components/schemas/OichoKabuStandEntry'
          escape: '#/components/schemas/OichoKabuEscapeEntry'
          reveal: '#/components/schemas/OichoKabuRevealEntry'
          redeal: '#/components/schemas/OichoKabuRedealEntry'
          mark_round: '#/components/schemas/OichoKabuMarkRoundEntry'
          change_rules: '#/components/schemas/OichoKabuChangeRulesEntry'
          pay: '#/components/schemas/OichoKabuPayEntry'
          result: '#/components/schemas/OichoKabuResultEntry'
          undo: '#/components/schemas/UndoEntry'
          reassign: '#/components/schemas/ReassignEntry'
          void: '#/components/schemas/VoidEntry'
          start: '#/components/schemas/OichoKabuStartEntry'
          amend: '#/components/schemas/OichoKabuAmendEntry'
          amend_start: '#/components/schemas/OichoKabuAmendStartEntry'
    EntryPage:
      type: object
      properties:
        items:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/CachoEntry'
            - $ref: '#/components/schemas/OichoKabuEntry'
            - $ref: '#/components/schemas/Unknown'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    MovePage:
      type: object
      properties:
        items:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/CachoStandingMove'
            - $ref: '#/components/schemas/OichoKabuStandingMove'
            - $ref: '#/components/schemas/Unknown'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    SettlementPage:
      type: object
      properties:
        items:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OichoKabuSettlement'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    CachoStep:
      type: object
      properties:
        event:
          type: string
          format: uuid
          description: The move's id, by which the review names its choices.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        move:
          type: object
          description: Its `type` and its fields, as among the game's moves.
          additionalProperties: {}
        turn:
          type:
          - integer
          - 'null'
          description: The number of the player's turn that it is part of, if any.
        dice:
          type: array
          description: The five on the table after it, or that it scored. Empty if there are none.
          items:
            type: integer
            example: 5
        filled:
          description: What it wrote in its `box`.
          anyOf:
          - $ref: '#/components/schemas/CachoFilled'
          - type: 'null'
        scores:
          type: array
          description: Each total after it, in the order of `players`.
          items:
            type: integer
        after:
          type: integer
          description: How many turns everyone has had, which is an index in `margins`.
      required:
      - after
      - dice
      - event
      - filled
      - move
      - scores
      - turn
      description: One move, and where it left the game.
    Lead:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        margins:
          type: array
          description: 'How far they were ahead of the best of the others: at the start, and after each number of
            turns or of rounds. Negative when they were behind, and null before they sat down.'
          items:
            type:
            - integer
            - 'null'
      required:
      - margins
      - player
    TurningPoint:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        after:
          type: integer
          description: The number of the turn or the round, which is an index in `margins`.
        step:
          type: integer
          description: The index in `steps` of that round, or of the winner's box in that turn.
        behind:
          type: integer
          description: The furthest that they had been behind the leader.
        led_throughout:
          type: boolean
          description: They played from the start, and led after every turn or round.
      required:
      - after
      - behind
      - led_throughout
      - player
      - step
      description: Where the winner took the lead for good.
    CachoReplay:
      type: object
      properties:
        game_type:
          type: string
          enum:
          - cacho
        players:
          type: array
          description: Everyone who was ever seated, under their recorded ids.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        steps:
          type: array
          items:
            $ref: '#/components/schemas/CachoStep'
        lead:
          type: array
          description: 'Empty if the game has no order of play: with free turns, or only totals.'
          items:
            $ref: '#/components/schemas/Lead'
        turning_point:
          description: Null unless one player won, by the highest score.
          anyOf:
          - $ref: '#/components/schemas/TurningPoint'
          - type: 'null'
      required:
      - game_type
      - lead
      - players
      - steps
      - turning_point
    OichoKabuStep:
      type: object
      properties:
        settlement:
          $ref: '#/components/schemas/OichoKabuSettlement'
        scores:
          type: array
          description: Each balance after it, in the order of `players`.
          items:
            type: integer
        after:
          type: integer
          description: The round's number, which is an index in `margins`.
      required:
      - after
      - scores
      - settlement
      description: One settled round, and where it left the sitting.
    OichoKabuReplay:
      type: object
      properties:
        game_type:
          type: string
          enum:
          - oicho_kabu
        players:
          type: array
          description: Everyone who was ever seated, under their recorded ids.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        steps:
          type: array
          items:
            $ref: '#/components/schemas/OichoKabuStep'
        lead:
          type: array
          description: 'Empty if the game has no order of play: with free turns, or only totals.'
          items:
            $ref: '#/components/schemas/Lead'
        turning_point:
          description: Null unless one player won, by the highest score.
          anyOf:
          - $ref: '#/components/schemas/TurningPoint'
          - type: 'null'
      required:
      - game_type
      - lead
      - players
      - steps
      - turning_point
    Replay:
      oneOf:
      - $ref: '#/components/schemas/CachoReplay'
      - $ref: '#/components/schemas/OichoKabuReplay'
      discriminator:
        propertyName: game_type
        mapping:
          cacho: '#/components/schemas/CachoReplay'
          oicho_kabu: '#/components/schemas/OichoKabuReplay'
    Player:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        erased:
          type: boolean
        merged_into:
          type:
          - string
          - 'null'
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        counts_as:
          type: string
          format: uuid
          description: 'Whose results these count as, after all merges: usually the player''s own.'
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        guest:
          type: boolean
          description: In games and a night's standings, but not in those of a range of nights.
        retired:
          type: boolean
          description: Only hides them from the list.
        members:
          type:
          - array
          - 'null'
          description: A team's people, under their recorded ids. Null for a person.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        hidden:
          type: boolean
          description: Retired because the import that added them was taken back, until they are used.
      required:
      - counts_as
      - erased
      - guest
      - hidden
      - id
      - members
      - merged_into
      - name
      - retired
    PlayerPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    NewPlayer:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 80
        guest:
          type: boolean
        retired:
          type: boolean
        members:
          type: array
          minItems: 2
          maxItems: 4
          uniqueItems: true
          items:
            type: string
            format: uuid
      additionalProperties: false
    Rename:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        guest:
          type: boolean
        retired:
          type: boolean
      additionalProperties: false
    Merge:
      type: object
      properties:
        into:
          type: string
          format: uuid
      required:
      - into
      additionalProperties: false
    Opponent:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        score:
          type:
          - integer
          - 'null'
          description: Null until the game counts, and when it is void.
        rank:
          type:
          - integer
          - 'null'
          description: Null until the game counts, and when it is void.
      required:
      - id
      - name
      - rank
      - score
    PlayedGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        game_type:
          type: string
        night:
          type: string
          format: date
          example: '2026-12-24'
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        status:
          type: string
          enum:
          - playing
          - finished
          - void
        score:
          type:
          - integer
          - 'null'
          description: Null until the game counts, and when it is void.
        rank:
          type:
          - integer
          - 'null'
          description: Null until the game counts, and when it is void.
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/Opponent'
        team:
          description: If they played it as a member of one.
          anyOf:
          - $ref: '#/components/schemas/Named'
          - type: 'null'
      required:
      - game_type
      - id
      - night
      - opponents
      - rank
      - score
      - started_at
      - status
      - team
    HistoryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PlayedGame'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    CachoStats:
      type: object
      properties:
        full_sheets:
          type: integer
        average:
          type:
          - number
          - 'null'
          description: Of full sheets only.
        best:
          type:
          - integer
          - 'null'
          description: Of full sheets only.
        box_averages:
          type: object
          description: Over the games in which the box was filled.
          additionalProperties:
            type: number
        de_manos:
          type: integer
        dormidas:
          type: integer
      required:
      - average
      - best
      - box_averages
      - de_manos
      - dormidas
      - full_sheets
    NightSkill:
      type: object
      properties:
        turns_reviewed:
          type: integer
        luck_per_turn:
          type: number
        lost_per_turn:
          type: number
        night:
          type: string
          format: date
          example: '2026-12-24'
      required:
      - lost_per_turn
      - luck_per_turn
      - night
      - turns_reviewed
    Skill:
      type: object
      properties:
        turns_reviewed:
          type: integer
        luck_per_turn:
          type: number
        lost_per_turn:
          type: number
        nights:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/NightSkill'
      required:
      - lost_per_turn
      - luck_per_turn
      - nights
      - turns_reviewed
      description: Over finished games.
    CachoPlayerStats:
      type: object
      properties:
        game_type:
          type: string
          enum:
          - cacho
        games:
          type: integer
          description: Those that count, as in the standings.
        wins:
          type: integer
        last_places:
          type: integer
        score:
          type: integer
        current_streak:
          type: integer
          description: Wins in a row, up to the last finished game in the range.
        longest_streak:
          type: integer
        details:
          $ref: '#/components/schemas/CachoStats'
        skill:
          description: Null without any reviewed turn.
          anyOf:
          - $ref: '#/components/schemas/Skill'
          - type: 'null'
      required:
      - current_streak
      - details
      - game_type
      - games
      - last_places
      - longest_streak
      - score
      - skill
      - wins
    OichoKabuStats:
      type: object
      properties:
        rounds:
          type: integer
          description: Settled rounds in which the player dealt or bet.
        chips_staked:
          type: integer
        net_as_dealer:
          type: integer
        net_as_backer:
          type: integer
        special_hands:
          type: object
          description: Held as dealer or on a backed field, by name.
          additionalProperties:
            type: integer
      required:
      - chips_staked
      - net_as_backer
      - net_as_dealer
      - rounds
      - special_hands
    OichoKabuPlayerStats:
      type: object
      properties:
        game_type:
          type: string
          enum:
          - oicho_kabu
        games:
          type: integer
          description: Those that count, as in the standings.
        wins:
          type: integer
        last_places:
          type: integer
        score:
          type: integer
        current_streak:
          type: integer
          description: Wins in a row, up to the last finished game in the range.
        longest_streak:
          type: integer
        details:
          $ref: '#/components/schemas/OichoKabuStats'
        skill:
          description: Null without any reviewed turn.
          anyOf:
          - $ref: '#/components/schemas/Skill'
          - type: 'null'
      required:
      - current_streak
      - details
      - game_type
      - games
      - last_places
      - longest_streak
      - score
      - skill
      - wins
    PlayerStats:
      oneOf:
      - $ref: '#/components/schemas/CachoPlayerStats'
      - $ref: '#/components/schemas/OichoKabuPlayerStats'
      discriminator:
        propertyName: game_type
        mapping:
          cacho: '#/components/schemas/CachoPlayerStats'
          oicho_kabu: '#/components/schemas/OichoKabuPlayerStats'
    Statistics:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        pending_games:
          type: integer
          description: Games not yet analysed, and so left out. Ask again to carry on with them.
        items:
          type: array
          items:
            $ref: '#/components/schemas/PlayerStats'
      required:
      - items
      - pending_games
      - player
    Meeting:
      type: object
      properties:
        game:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        night:
          type: string
          format: date
          example: '2026-12-24'
      required:
      - game
      - night
    HeadToHead:
      type: object
      properties:
        game_type:
          type: string
        games:
          type: integer
          description: Finished games that both played in.
        ahead:
          type: integer
          description: The player ranked above the opponent, whoever won the game.
        tied:
          type: integer
        behind:
          type: integer
        won:
          type: integer
          description: The player ranked first, alone or not.
        opponent_won:
          type: integer
        last_ahead:
          description: The latest game in which the player ranked above the opponent.
          anyOf:
          - $ref: '#/components/schemas/Meeting'
          - type: 'null'
        last_behind:
          anyOf:
          - $ref: '#/components/schemas/Meeting'
          - type: 'null'
      required:
      - ahead
      - behind
      - game_type
      - games
      - last_ahead
      - last_behind
      - opponent_won
      - tied
      - won
    Versus:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        opponent:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        items:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHead'
      required:
      - items
      - opponent
      - player
    Met:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        games:
          type: integer
          description: Finished games that both played in.
      required:
      - games
      - id
      - name
    Opponents:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        items:
          type: array
          items:
            $ref: '#/components/schemas/Met'
      required:
      - items
      - player
    Partner:
      type: object
      properties:
        partner:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        games:
          type: integer
          description: Those that count, as in the standings, over every team that the two shared.
        wins:
          type: integer
        teams:
          type: array
          description: The teams that they played them as, after all merges.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - games
      - name
      - partner
      - teams
      - wins
    Partners:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        items:
          type: array
          items:
            $ref: '#/components/schemas/Partner'
      required:
      - items
      - player
    SummaryGame:
      type: object
      properties:
        game:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        night:
          type: string
          format: date
          example: '2026-12-24'
        score:
          type: integer
        rank:
          type: integer
        won:
          type: boolean
      required:
      - game
      - night
      - rank
      - score
      - won
    RatingPoint:
      type: object
      properties:
        night:
          type: string
          format: date
          example: '2026-12-24'
        rating:
          type: number
      required:
      - night
      - rating
    SummaryRating:
      type: object
      properties:
        rating:
          type: number
          description: After their last night in the range.
        before:
          type: number
          description: Before their first night in it.
        games:
          type: integer
          description: All that it rests on, also from before the range.
        provisional:
          type: boolean
        nights:
          type: array
          description: At most 40, evenly spread and ending with the last. Oldest first.
          items:
            $ref: '#/components/schemas/RatingPoint'
      required:
      - before
      - games
      - nights
      - provisional
      - rating
    PerTurn:
      type: object
      properties:
        turns_reviewed:
          type: integer
        luck_per_turn:
          type: number
        lost_per_turn:
          type: number
      required:
      - lost_per_turn
      - luck_per_turn
      - turns_reviewed
    Rival:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        games:
          type: integer
          description: Finished games that both played in.
        ahead:
          type: integer
          description: The player ranked above the rival.
        behind:
          type: integer
      required:
      - ahead
      - behind
      - games
      - name
      - player
    Title:
      type: object
      properties:
        competition:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        game_type:
          type: string
        night:
          type: string
          format: date
          example: '2026-12-24'
          description: Of a tournament's last game; or when a league ended or, if earlier, was closed.
        team:
          type:
          - string
          - 'null'
          format: uuid
          description: If they won it as a member of one.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - competition
      - game_type
      - name
      - night
      - team
    GameSummary:
      type: object
      properties:
        game_type:
          type: string
        games:
          type: integer
          description: Those that count, as in the standings.
        wins:
          type: integer
        score:
          type: integer
          description: 'The sum of their scores: in Oicho-Kabu, the chips won or lost.'
        longest_streak:
          type: integer
        best_game:
          description: The earliest of the highest. In Cacho, of full sheets only.
          anyOf:
          - $ref: '#/components/schemas/SummaryGame'
          - type: 'null'
        form:
          type: array
          description: The last ten finished games, oldest first.
          items:
            $ref: '#/components/schemas/SummaryGame'
        rating:
          description: Null without a rated game in the range.
          anyOf:
          - $ref: '#/components/schemas/SummaryRating'
          - type: 'null'
        luck:
          description: Null without any reviewed turn.
          anyOf:
          - $ref: '#/components/schemas/PerTurn'
          - type: 'null'
        rival:
          description: Whom they met most often, guests aside.
          anyOf:
          - $ref: '#/components/schemas/Rival'
          - type: 'null'
        partner:
          description: With whom they won most, guests aside.
          anyOf:
          - $ref: '#/components/schemas/Partner'
          - type: 'null'
        titles:
          type: array
          items:
            $ref: '#/components/schemas/Title'
      required:
      - best_game
      - form
      - game_type
      - games
      - longest_streak
      - luck
      - partner
      - rating
      - rival
      - score
      - titles
      - wins
    Summary:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        from:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
        to:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
        items:
          type: array
          description: One for each game type in which there is anything to tell.
          items:
            $ref: '#/components/schemas/GameSummary'
        years:
          type: array
          description: From their first game to their last, whatever the range.
          items:
            type: integer
        pending_games:
          type: integer
          description: Games not yet analysed, and so left out. Ask again to carry on with them.
        namesakes:
          type: array
          description: Those named who share their name with another of the club's players.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - from
      - items
      - name
      - namesakes
      - pending_games
      - player
      - to
      - years
    Debt:
      type: object
      properties:
        from:
          type: string
          format: uuid
          description: After all merges.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        from_name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        to:
          type: string
          format: uuid
          description: After all merges.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        to_name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        chips:
          type: integer
        game:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        night:
          type: string
          format: date
          example: '2026-12-24'
        started_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        version:
          type: integer
          description: The game's. Send it as `expected_version`, so that nothing is paid twice.
        recorded_from:
          type: string
          format: uuid
          description: The payer's id in that game, which a `pay` must use.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        recorded_to:
          type: string
          format: uuid
          description: The payee's, likewise.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - chips
      - from
      - from_name
      - game
      - night
      - recorded_from
      - recorded_to
      - started_at
      - to
      - to_name
      - version
    DebtTotal:
      type: object
      properties:
        from:
          type: string
          format: uuid
          description: After all merges.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        from_name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        to:
          type: string
          format: uuid
          description: After all merges.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        to_name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        chips:
          type: integer
        games:
          type: integer
          description: The sittings that it is made up of.
      required:
      - chips
      - from
      - from_name
      - games
      - to
      - to_name
    DebtPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Debt'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
        totals:
          type: array
          description: The sum for each payer and payee over all pages, largest first. For the whole club, only
            the largest 30.
          items:
            $ref: '#/components/schemas/DebtTotal'
      required:
      - items
      - next_cursor
      - totals
    Standing:
      type: object
      properties:
        game_type:
          type: string
        rank:
          type: integer
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        games:
          type: integer
        wins:
          type: integer
        last_places:
          type: integer
        score:
          type: integer
      required:
      - game_type
      - games
      - last_places
      - name
      - player
      - rank
      - score
      - wins
    NightStandings:
      type: object
      properties:
        items:
          type: array
          description: By game type, rank and name.
          items:
            $ref: '#/components/schemas/Standing'
        open_games:
          type: integer
          description: Games that are still being played.
        revision:
          type: string
          description: Changes exactly when the items do.
        namesakes:
          type: array
          description: Those listed who share their name with another of the club's players.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        night:
          type: string
          format: date
          example: '2026-12-24'
      required:
      - items
      - namesakes
      - night
      - open_games
      - revision
    RangeStandings:
      type: object
      properties:
        items:
          type: array
          description: By game type, rank and name.
          items:
            $ref: '#/components/schemas/Standing'
        open_games:
          type: integer
          description: Games that are still being played.
        revision:
          type: string
          description: Changes exactly when the items do.
        namesakes:
          type: array
          description: Those listed who share their name with another of the club's players.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        from:
          type: string
          format: date
          example: '2026-12-24'
        to:
          type: string
          format: date
          example: '2026-12-24'
      required:
      - from
      - items
      - namesakes
      - open_games
      - revision
      - to
    Plan:
      type: object
      properties:
        kind:
          type: string
          description: '`qualifying`, `round_robin`, `swiss` or `knockout`.'
        table_size:
          type: integer
        rounds:
          type: integer
          description: Of qualifying or Swiss.
        finalists:
          type: integer
      required:
      - finalists
      - kind
      - rounds
      - table_size
      description: What the manager means to draw, from which `/next` offers the next round. It binds no draw.
    Stage:
      type: object
      properties:
        kind:
          type: string
          description: '`tables`, `swiss`, `groups` or `knockout`. Expect new ones.'
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          example: José
        table_size:
          type: integer
        rounds:
          type: integer
        groups:
          type: integer
        third_place:
          type:
          - boolean
          - 'null'
        best_of:
          type: integer
        advance:
          type: integer
      required:
      - kind
      description: One stage of a plan. It has only the fields that belong to its kind.
    StageOutline:
      type: object
      properties:
        players:
          type: integer
        rounds:
          type: integer
        matches:
          type: integer
        fewest_games:
          type: integer
        most_games:
          type: integer
        problem:
          type:
          - string
          - 'null'
          description: 'Why it can''t be drawn: `too_few`, `too_many_advance`, `too_many_matches`.'
      required:
      - fewest_games
      - matches
      - most_games
      - players
      - problem
      - rounds
      description: How long a stage takes if nobody withdraws and no game is tied.
    Substitution:
      type: object
      properties:
        out:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        in:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - in
      - out
    Competition:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        game_type:
          type: string
        format:
          type: string
          description: '`league` or `tournament`.'
        teams:
          type: boolean
        points:
          type: array
          description: By place; later places get 0.
          items:
            type: number
        rank_by:
          type: array
          description: Tried in order.
          items:
            type: string
        from:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
        to:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
        best:
          type:
          - integer
          - 'null'
        min_games:
          type:
          - integer
          - 'null'
        entrants:
          type: array
          description: In seeding order, without the withdrawn.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        rules:
          type:
          - object
          - 'null'
          additionalProperties: {}
        plan:
          anyOf:
          - $ref: '#/components/schemas/Plan'
          - type: 'null'
        stages:
          type:
          - array
          - 'null'
          description: Null unless it is a planned tournament.
          items:
            $ref: '#/components/schemas/Stage'
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        withdrawn:
          type: array
          description: They keep their results, and draws and cuts pass over them.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        rounds:
          type: integer
          description: Of a tournament that is drawn by hand.
        stage:
          type: integer
        closed:
          type: boolean
        changed_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        draws:
          type: integer
          description: Of a planned tournament.
        outline:
          type: array
          description: One for each of its `stages`.
          items:
            $ref: '#/components/schemas/StageOutline'
        substitutions:
          type: array
          items:
            $ref: '#/components/schemas/Substitution'
        champion:
          type:
          - string
          - 'null'
          format: uuid
          description: Set once it only remains to close it, unless nobody is first alone.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - best
      - champion
      - changed_at
      - closed
      - draws
      - entrants
      - format
      - from
      - game_type
      - id
      - min_games
      - name
      - outline
      - plan
      - points
      - rank_by
      - rounds
      - rules
      - stage
      - substitutions
      - teams
      - to
      - withdrawn
    CompetitionPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Competition'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    PlanInput:
      type: object
      properties:
        kind:
          type: string
          enum:
          - qualifying
          - round_robin
          - swiss
          - knockout
        table_size:
          type: integer
          minimum: 2
          maximum: 10
          description: 'Default: 4.'
        rounds:
          type: integer
          minimum: 1
          maximum: 100
          description: 'Of qualifying or Swiss. Default: 3.'
        finalists:
          type: integer
          minimum: 2
          maximum: 10
          description: 'Default: 4.'
      required:
      - kind
      additionalProperties: false
    StageInput:
      type: object
      properties:
        kind:
          type: string
          enum:
          - tables
          - swiss
          - groups
          - knockout
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
        table_size:
          type: integer
          minimum: 2
          maximum: 10
          description: Of `tables`, by default 4; and of `swiss`, by default 2.
        rounds:
          type: integer
          minimum: 1
          maximum: 100
          description: Of `tables`, by default 1; and of `swiss`, by default 3.
        groups:
          type: integer
          minimum: 1
          maximum: 250
          description: 'Of `groups`. Default: 1.'
        third_place:
          type: boolean
          description: Of `knockout`.
        best_of:
          type: integer
          enum:
          - 1
          - 3
          - 5
          - 7
          description: At two a table.
        advance:
          type: integer
          minimum: 1
          maximum: 500
          description: How many go on, from each group. All stages but the last need it.
      required:
      - kind
      additionalProperties: false
    NewCompetition:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 80
        game_type:
          type: string
          enum:
          - cacho
          - oicho_kabu
        format:
          type: string
          enum:
          - league
          - tournament
        teams:
          type: boolean
        points:
          type: array
          minItems: 1
          maxItems: 100
          description: 'By place. Default: `[1]`.'
          items:
            type: number
        rank_by:
          type: array
          minItems: 1
          maxItems: 6
          uniqueItems: true
          description: 'Default: points, wins, score.'
          items:
            type: string
            enum:
            - points
            - wins
            - score
            - average_points
            - average_score
            - head_to_head
        from:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
          description: A league's first night.
        to:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
          description: A league's last night.
        best:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100000
          description: In a league, only so many of each player's games count.
        min_games:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In a league, those with fewer have no rank.
        entrants:
          type: array
          minItems: 0
          maxItems: 500
          uniqueItems: true
          description: A tournament's, in seeding order. Leaving one out withdraws them.
          items:
            type: string
            format: uuid
        rules:
          description: Of a tournament's games, on top of the club's.
          anyOf:
          - $ref: '#/components/schemas/CachoRulesInput'
          - $ref: '#/components/schemas/OichoKabuRulesInput'
        plan:
          anyOf:
          - $ref: '#/components/schemas/PlanInput'
          - type: 'null'
        stages:
          type: array
          minItems: 1
          maxItems: 10
          description: Makes it a planned tournament.
          items:
            $ref: '#/components/schemas/StageInput'
      required:
      - format
      - game_type
      - name
      additionalProperties: false
    CompetitionChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        points:
          type: array
          minItems: 1
          maxItems: 100
          description: 'By place. Default: `[1]`.'
          items:
            type: number
        rank_by:
          type: array
          minItems: 1
          maxItems: 6
          uniqueItems: true
          description: 'Default: points, wins, score.'
          items:
            type: string
            enum:
            - points
            - wins
            - score
            - average_points
            - average_score
            - head_to_head
        from:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
          description: A league's first night.
        to:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
          description: A league's last night.
        best:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100000
          description: In a league, only so many of each player's games count.
        min_games:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100000
          description: In a league, those with fewer have no rank.
        entrants:
          type: array
          minItems: 0
          maxItems: 500
          uniqueItems: true
          description: A tournament's, in seeding order. Leaving one out withdraws them.
          items:
            type: string
            format: uuid
        rules:
          description: Of a tournament's games, on top of the club's.
          anyOf:
          - $ref: '#/components/schemas/CachoRulesInput'
          - $ref: '#/components/schemas/OichoKabuRulesInput'
        plan:
          anyOf:
          - $ref: '#/components/schemas/PlanInput'
          - type: 'null'
        stages:
          type: array
          minItems: 1
          maxItems: 10
          description: Makes it a planned tournament.
          items:
            $ref: '#/components/schemas/StageInput'
      additionalProperties: false
    RollOff:
      type: object
      properties:
        players:
          type: array
          description: Those who were level.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        winners:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - players
      - winners
      description: A tie that the manager settled with `prefer`.
    Step:
      type: object
      properties:
        step:
          type: string
          description: '`draw`, `play`, `decide`, `close` or `done`. Expect new ones.'
        stage:
          type: integer
        number:
          type:
          - integer
          - 'null'
          description: The round that is to be drawn or played.
        matches:
          type: array
          description: Those with a conflict; or with `play`, those ready or playing.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        players:
          type: array
          description: Who is first, once nothing is left to play.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        round:
          type:
          - object
          - 'null'
          description: 'In a tournament drawn by hand: what to send to `POST /rounds`.'
          additionalProperties: {}
        is_final:
          type: boolean
          description: That round is the final.
        roll_off:
          description: 'With `done`: how a tie for first place was settled.'
          anyOf:
          - $ref: '#/components/schemas/RollOff'
          - type: 'null'
      required:
      - is_final
      - matches
      - number
      - players
      - roll_off
      - round
      - stage
      - step
    CompetitionStanding:
      type: object
      properties:
        rank:
          type:
          - integer
          - 'null'
          description: Null for those short of `min_games`.
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        stage:
          type: integer
          description: The last that they reached, which the other figures are of.
        games:
          type: integer
        wins:
          type: integer
        score:
          type: integer
        points:
          type: number
          description: With the adjustment, to two decimals.
        adjustment:
          type: number
        average_points:
          type:
          - number
          - 'null'
          description: To two decimals. Null in a table that was closed without it.
        average_score:
          type:
          - number
          - 'null'
          description: Likewise.
        head_to_head:
          type:
          - integer
          - 'null'
          description: Among those it was tried on; 0 if unused. Null likewise.
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        group:
          type:
          - integer
          - 'null'
          description: Their group in that stage.
      required:
      - adjustment
      - average_points
      - average_score
      - games
      - group
      - head_to_head
      - name
      - player
      - points
      - rank
      - score
      - stage
      - wins
    CutChange:
      type: object
      properties:
        stage:
          type: integer
          description: The one that it began.
        in:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        out:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        level:
          type: array
          description: Those who would now be level at the cut.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - in
      - level
      - out
      - stage
      description: How a cut that is already drawn would come out now.
    CompetitionStandings:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CompetitionStanding'
        closed:
          type: boolean
        differs:
          type: boolean
          description: The games as they now stand would give another closed table, or another cut.
        open_games:
          type: integer
          description: Its games that are still being played.
        namesakes:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        cut_changes:
          type: array
          description: The cuts that would come out otherwise. Nobody's place changes.
          items:
            $ref: '#/components/schemas/CutChange'
      required:
      - closed
      - cut_changes
      - differs
      - items
      - namesakes
      - open_games
    Closing:
      type: object
      properties:
        prefer:
          type: array
          minItems: 0
          maxItems: 500
          uniqueItems: true
          description: 'In a planned tournament: who is champion, of those level for first.'
          items:
            type: string
            format: uuid
      additionalProperties: false
    Adjustment:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        points:
          type: number
        stage:
          type: integer
        reason:
          type: string
          description: Empty once the player has been erased.
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - id
      - player
      - points
      - reason
      - recorded_at
      - recorded_by
      - stage
    AdjustmentPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    NewAdjustment:
      type: object
      properties:
        id:
          type: string
          format: uuid
        player:
          type: string
          format: uuid
        points:
          type: number
          description: May be negative.
        reason:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - player
      - points
      - reason
      additionalProperties: false
    Rest:
      type: object
      properties:
        round:
          type: integer
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - player
      - round
    TournamentDraw:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        stage:
          type: integer
        round:
          type: integer
          description: 1 for a stage that is drawn whole.
        seeds:
          type: array
          description: Everyone who is in it, best first.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        groups:
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
              example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        byes:
          type: array
          description: At tables of two, the odd one out, who gets a win.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        resting:
          type: array
          description: Those who sit a round out, and get nothing for it.
          items:
            $ref: '#/components/schemas/Rest'
        roll_offs:
          type: array
          description: The ties at the cut that began this stage.
          items:
            $ref: '#/components/schemas/RollOff'
      required:
      - byes
      - groups
      - id
      - resting
      - roll_offs
      - round
      - seeds
      - stage
    TournamentDrawPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentDraw'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    Feed:
      type: object
      properties:
        match:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        takes:
          type: string
          description: '`winner` or `loser`.'
      required:
      - match
      - takes
      description: The earlier match that one side of a knockout match comes from.
    Side:
      type: object
      properties:
        player:
          type:
          - string
          - 'null'
          format: uuid
          description: Null while unknown, and where nobody comes.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        wins:
          type: integer
          description: The games that they won.
        score:
          type: integer
          description: Over the games that count.
        rank:
          type:
          - integer
          - 'null'
          description: Once the match is decided. Null for whoever gave a walkover.
        from:
          anyOf:
          - $ref: '#/components/schemas/Feed'
          - type: 'null'
      required:
      - from
      - player
      - rank
      - score
      - wins
    Conflict:
      type: object
      properties:
        should_be:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        because:
          type: string
          format: uuid
          description: The earlier match whose result changed.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - because
      - should_be
      description: A correction has put others in a match that already has a game or a ruling.
    Ruling:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        match:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        kind:
          type: string
          description: '`walkover`, `roll_off`, `keep` or `replay`.'
        winner:
          type:
          - string
          - 'null'
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        note:
          type: string
          description: Empty once one of the match's players has been erased.
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - id
      - kind
      - match
      - note
      - recorded_at
      - recorded_by
      - winner
    Match:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        stage:
          type: integer
        round:
          type: integer
          description: From 1 in each stage.
        round_of:
          type:
          - integer
          - 'null'
          description: 'In a knockout: 2 in its last round, 4 in the semi-finals, and so on.'
        group:
          type:
          - integer
          - 'null'
        table:
          type:
          - string
          - 'null'
          description: Null for a bye.
        best_of:
          type: integer
        sides:
          type: array
          items:
            $ref: '#/components/schemas/Side'
        status:
          type: string
          description: '`waiting`, `ready`, `playing`, `finished` or `walkover`.'
        games:
          type: array
          description: In order, without the void ones.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        games_counted:
          type: integer
          description: How many of those count so far.
        winner:
          type:
          - string
          - 'null'
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        next_game:
          type:
          - string
          - 'null'
          format: uuid
          description: The id for its next game, until it is decided.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        game_in_play:
          type:
          - string
          - 'null'
          format: uuid
          description: Its own game that is being played, or else one that a side is in.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        decides:
          type:
          - array
          - 'null'
          description: 'The places at stake: `[1, 2]` or `[3, 4]`.'
          items:
            type: integer
        conflict:
          anyOf:
          - $ref: '#/components/schemas/Conflict'
          - type: 'null'
        may_rule:
          type: array
          description: The kinds of ruling that it would take now.
          items:
            type: string
        rulings:
          type: array
          description: Those that haven't been taken back, oldest first.
          items:
            $ref: '#/components/schemas/Ruling'
        called:
          type: boolean
          description: It is the one to play now, at its table and for its sides.
      required:
      - best_of
      - called
      - conflict
      - decides
      - game_in_play
      - games
      - games_counted
      - group
      - id
      - may_rule
      - next_game
      - round
      - round_of
      - rulings
      - sides
      - stage
      - status
      - table
      - winner
    MadeDraw:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        stage:
          type: integer
        round:
          type: integer
          description: 1 for a stage that is drawn whole.
        seeds:
          type: array
          description: Everyone who is in it, best first.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        groups:
          type: array
          items:
            type: array
            items:
              type: string
              format: uuid
              example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        byes:
          type: array
          description: At tables of two, the odd one out, who gets a win.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        resting:
          type: array
          description: Those who sit a round out, and get nothing for it.
          items:
            $ref: '#/components/schemas/Rest'
        roll_offs:
          type: array
          description: The ties at the cut that began this stage.
          items:
            $ref: '#/components/schemas/RollOff'
        matches:
          type: array
          description: As they were drawn, before any game.
          items:
            $ref: '#/components/schemas/Match'
      required:
      - byes
      - groups
      - id
      - matches
      - resting
      - roll_offs
      - round
      - seeds
      - stage
    NewDraw:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: A dry run with it shows the draw that it will get.
        prefer:
          type: array
          minItems: 0
          maxItems: 500
          uniqueItems: true
          description: Among equals at the cut, these go on.
          items:
            type: string
            format: uuid
        tables:
          type: array
          minItems: 1
          maxItems: 250
          description: Seats a round.
          items:
            type: array
            minItems: 2
            maxItems: 10
            uniqueItems: true
            description: One table.
            items:
              type: string
              format: uuid
        bye:
          type: string
          format: uuid
          description: 'With `tables` of two: who gets a win. Anyone else who is left out rests.'
        groups:
          type: array
          minItems: 1
          maxItems: 250
          description: Makes up the groups.
          items:
            type: array
            minItems: 2
            maxItems: 500
            uniqueItems: true
            description: One group.
            items:
              type: string
              format: uuid
        seeds:
          type: array
          minItems: 2
          maxItems: 500
          uniqueItems: true
          description: Seeds a knockout, best first.
          items:
            type: string
            format: uuid
      additionalProperties: false
    MatchPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    MatchChanges:
      type: object
      properties:
        table:
          type: string
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
      required:
      - table
      additionalProperties: false
    NewRuling:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
          enum:
          - walkover
          - roll_off
          - keep
          - replay
        winner:
          type:
          - string
          - 'null'
          format: uuid
          description: Of a roll-off, or of a walkover, where null is nobody.
        note:
          type: string
          maxLength: 200
          description: Why. Erasing one of the game's players blanks it.
      required:
      - kind
      additionalProperties: false
    NewSubstitution:
      type: object
      properties:
        id:
          type: string
          format: uuid
        out:
          type: string
          format: uuid
        in:
          type: string
          format: uuid
      required:
      - in
      - out
      additionalProperties: false
    RoundTable:
      type: object
      properties:
        game:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        players:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        status:
          type: string
          description: Its game's.
        results:
          type: array
          description: Best first. Empty unless the game is finished and counts.
          items:
            $ref: '#/components/schemas/Result'
      required:
      - game
      - players
      - results
      - status
    Advance:
      type: object
      properties:
        top:
          type:
          - integer
          - 'null'
        per_table:
          type:
          - integer
          - 'null'
        players:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        prefer:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        without:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      description: Who goes on to a new stage.
    Round:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        number:
          type: integer
        stage:
          type: integer
        tables:
          type: array
          description: Their games' `table` is "1", "2" and so on.
          items:
            $ref: '#/components/schemas/RoundTable'
        byes:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        advance:
          description: If it began a stage.
          anyOf:
          - $ref: '#/components/schemas/Advance'
          - type: 'null'
      required:
      - advance
      - byes
      - id
      - number
      - stage
      - tables
    RoundPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    AdvanceInput:
      type: object
      properties:
        top:
          type: integer
          minimum: 2
          maximum: 500
          description: So many from the top of the table.
        per_table:
          type: integer
          minimum: 1
          maximum: 10
          description: So many from each of the last round's games, and its byes.
        players:
          type: array
          minItems: 2
          maxItems: 500
          uniqueItems: true
          description: These, in seeding order.
          items:
            type: string
            format: uuid
        prefer:
          type: array
          minItems: 0
          maxItems: 500
          uniqueItems: true
          description: Among equals at the cut, these go on.
          items:
            type: string
            format: uuid
        without:
          type: array
          minItems: 0
          maxItems: 500
          uniqueItems: true
          description: These are passed over, as the withdrawn are.
          items:
            type: string
            format: uuid
      additionalProperties: false
    NewRound:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: A dry run with it shows the draw that it will get.
        table_size:
          type: integer
          minimum: 2
          maximum: 10
          description: 'The most at one table. Default: 4.'
        seating:
          type: string
          enum:
          - mixed
          - by_standing
          - seeded
          - swiss
          description: 'Default: `mixed`.'
        tables:
          type: array
          minItems: 1
          maxItems: 250
          description: Seats by hand.
          items:
            type: array
            minItems: 2
            maxItems: 10
            uniqueItems: true
            description: One table.
            items:
              type: string
              format: uuid
        advance:
          $ref: '#/components/schemas/AdvanceInput'
      additionalProperties: false
    Rated:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        rating:
          type: number
          description: A newcomer has 1500.
        games:
          type: integer
        provisional:
          type: boolean
          description: From fewer than ten games.
      required:
      - games
      - name
      - player
      - provisional
      - rank
      - rating
    Ratings:
      type: object
      properties:
        items:
          type: array
          description: Best first.
          items:
            $ref: '#/components/schemas/Rated'
        namesakes:
          type: array
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - items
      - namesakes
    NightRating:
      type: object
      properties:
        game_type:
          type: string
        night:
          type: string
          format: date
          example: '2026-12-24'
        rating:
          type: number
          description: At the end of that night.
        games:
          type: integer
          description: Up to then.
        provisional:
          type: boolean
      required:
      - game_type
      - games
      - night
      - provisional
      - rating
    PlayerRatings:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        items:
          type: array
          items:
            $ref: '#/components/schemas/NightRating'
      required:
      - items
      - player
    RecordHolder:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        value:
          type: integer
        game:
          type: string
          format: uuid
          description: The game that first made it so. For a total, a streak or a night, the last that added.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        night:
          type: string
          format: date
          example: '2026-12-24'
        is_news:
          type: boolean
          description: That game broke or equalled a record which rests on ten games or more.
      required:
      - game
      - is_news
      - name
      - night
      - player
      - value
    RecordEntry:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        value:
          type: integer
        game:
          type: string
          format: uuid
          description: The game that first made it so. For a total, a streak or a night, the last that added.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        night:
          type: string
          format: date
          example: '2026-12-24'
      required:
      - game
      - name
      - night
      - player
      - value
    ClubRecord:
      type: object
      properties:
        game_type:
          type: string
        record:
          type: string
          description: Expect new ones.
          example: highest_game
        by_rules:
          type: boolean
          description: It compares scores, so only the games under the `preset` count.
        games:
          type: integer
          description: How many it rests on.
        holders:
          type: array
          description: All who share it, the earliest first. Empty until someone has it.
          items:
            $ref: '#/components/schemas/RecordHolder'
        runners_up:
          type: array
          description: The next 2 players, with their own best.
          items:
            $ref: '#/components/schemas/RecordEntry'
      required:
      - by_rules
      - game_type
      - games
      - holders
      - record
      - runners_up
    Records:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubRecord'
        years:
          type: array
          description: From the first finished game to the last, whatever the range.
          items:
            type: integer
      required:
      - items
      - years
    TeamMember:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        guest:
          type: boolean
      required:
      - guest
      - id
      - name
    ResultRow:
      type: object
      properties:
        night:
          type: string
          format: date
          example: '2026-12-24'
        game:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        game_type:
          type: string
        table:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: Which table the game is played at.
          example: '3'
        player_id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        score:
          type: integer
        rank:
          type: integer
        members:
          type:
          - array
          - 'null'
          description: 'With `complete`: a team''s. In a file, this as JSON.'
          items:
            $ref: '#/components/schemas/TeamMember'
        guest:
          type: boolean
          description: With `complete`.
      required:
      - game
      - game_type
      - name
      - night
      - player_id
      - rank
      - score
      - table
    ResultPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ResultRow'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    NamedScore:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
          description: As the club spells it.
          example: José
        score:
          type: integer
      required:
      - name
      - score
    ImportedGame:
      type: object
      properties:
        night:
          type: string
          format: date
          example: '2026-12-24'
        game_type:
          type: string
        scores:
          type: array
          items:
            $ref: '#/components/schemas/NamedScore'
      required:
      - game_type
      - night
      - scores
    Import:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        games:
          type: array
          description: Those that are stored, in the file's order.
          items:
            $ref: '#/components/schemas/ImportedGame'
        new_players:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 80
            example: José
        already_there:
          type: integer
        problems:
          type: array
          description: Up to 100. With any, nothing is stored.
          items:
            $ref: '#/components/schemas/Finding'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        edited:
          type: integer
          description: How many rows are an earlier import's game with one part changed.
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/SheetRead'
        names:
          type: array
          items:
            $ref: '#/components/schemas/NameInFile'
        encoding:
          type:
          - string
          - 'null'
          description: The one that a CSV file was read in.
        asks:
          type: array
          description: Which of `date_order`, `year`, `night` and `scale` this file needs.
          items:
            type: string
      required:
      - already_there
      - asks
      - edited
      - encoding
      - games
      - id
      - names
      - new_players
      - problems
      - sheets
      - warnings
    StoredImport:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        file_name:
          type:
          - string
          - 'null'
          description: If it was given. Erasing a player whom the import added removes it.
        games:
          type: integer
        first_night:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
        last_night:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
        taken_back:
          type: boolean
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
      required:
      - file_name
      - first_night
      - games
      - id
      - last_night
      - recorded_at
      - recorded_by
      - taken_back
    ImportPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/StoredImport'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    Progress:
      type: object
      properties:
        done:
          type:
          - integer
          - 'null'
          description: Games so far. Null unless they are being stored or taken back just now.
        total:
          type:
          - integer
          - 'null'
      required:
      - done
      - total
    DeletedImport:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        games:
          type: integer
          description: How many it had stored, which are now void.
      required:
      - games
      - id
    Link:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        shows:
          type: string
          description: '`night`, `competition`, `game`, `player` or `summary`.'
        subject:
          type:
          - string
          - 'null'
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        url:
          type: string
          description: A page that needs no key or script.
        created_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        revoked_at:
          type:
          - string
          - 'null'
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        from:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
          description: Of a summary, as are `to` and `game_type`.
        to:
          type:
          - string
          - 'null'
          format: date
          example: '2026-12-24'
        game_type:
          type:
          - string
          - 'null'
      required:
      - created_at
      - from
      - game_type
      - id
      - revoked_at
      - shows
      - subject
      - to
      - url
    LinkPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Link'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    NewLink:
      type: object
      properties:
        id:
          type: string
          format: uuid
        shows:
          type: string
          enum:
          - night
          - competition
          - player
          - summary
          - game
        subject:
          type:
          - string
          - 'null'
          format: uuid
          description: The competition, game or player.
        game_type:
          type: string
          enum:
          - cacho
          - oicho_kabu
        from:
          type: string
          format: date
          example: '2026-12-24'
          description: The first night to include.
        to:
          type: string
          format: date
          example: '2026-12-24'
          description: The last night to include.
      required:
      - shows
      additionalProperties: false
    CachoHolding:
      type: object
      properties:
        type:
          type: string
          enum:
          - hold
        dice:
          type: array
          items:
            type: integer
            example: 5
      required:
      - dice
      - type
      description: Throwing again, keeping these. With none, all five are thrown.
    CachoFlipping:
      type: object
      properties:
        type:
          type: string
          enum:
          - flip
        dice:
          type: array
          items:
            type: integer
            example: 5
      required:
      - dice
      - type
    CachoScoring:
      type: object
      properties:
        type:
          type: string
          enum:
          - score
        box:
          type: string
          enum:
          - ones
          - twos
          - threes
          - fours
          - fives
          - sixes
          - escalera
          - full
          - poker
          - grande
          - grande_2
      required:
      - box
      - type
    CachoHoldingOrCachoFlippingOrCachoScoring:
      oneOf:
      - $ref: '#/components/schemas/CachoHolding'
      - $ref: '#/components/schemas/CachoFlipping'
      - $ref: '#/components/schemas/CachoScoring'
      discriminator:
        propertyName: type
        mapping:
          hold: '#/components/schemas/CachoHolding'
          flip: '#/components/schemas/CachoFlipping'
          score: '#/components/schemas/CachoScoring'
    CachoMistake:
      type: object
      properties:
        event:
          type: string
          format: uuid
          description: The hold, flip or score; or the roll, if all five were thrown without a hold.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        dice:
          type: array
          description: As they lay before the choice.
          items:
            type: integer
            example: 5
        played:
          $ref: '#/components/schemas/CachoHoldingOrCachoFlippingOrCachoScoring'
        best:
          $ref: '#/components/schemas/CachoHoldingOrCachoFlippingOrCachoScoring'
        lost:
          type: number
      required:
      - best
      - dice
      - event
      - lost
      - played
    CachoPlayerReview:
      type: object
      properties:
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        score:
          type: integer
        luck:
          type: number
          description: What the player's rolls added to their expected total.
        lost:
          type: number
          description: What their choices gave up against the best ones. Never negative.
        turns_reviewed:
          type: integer
          description: Turns played from recorded dice, apart from one still under way.
        mistakes:
          type: array
          description: The 5 costliest choices, costliest first.
          items:
            $ref: '#/components/schemas/CachoMistake'
        expected:
          type: array
          description: The expected total at the start, and after each of their turns.
          items:
            type: number
        choices:
          type: array
          description: Every choice in order, where a good one lost 0. Empty until the game is over.
          items:
            $ref: '#/components/schemas/CachoMistake'
      required:
      - choices
      - expected
      - lost
      - luck
      - mistakes
      - player
      - score
      - turns_reviewed
    CachoReview:
      type: object
      properties:
        par:
          type: number
          description: The expected total of perfect play under this game's rules.
          example: 152.12
        players:
          type: array
          items:
            $ref: '#/components/schemas/CachoPlayerReview'
      required:
      - par
      - players
      description: For a sheet filled from recorded dice, score = par + luck - lost.
    Ranked:
      type: object
      properties:
        turns_reviewed:
          type: integer
        luck_per_turn:
          type: number
        lost_per_turn:
          type: number
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        rank:
          type: integer
      required:
      - lost_per_turn
      - luck_per_turn
      - name
      - player
      - rank
      - turns_reviewed
    Ranking:
      type: object
      properties:
        items:
          type: array
          description: Fewest points lost per turn first.
          items:
            $ref: '#/components/schemas/Ranked'
        min_turns:
          type: integer
        pending_games:
          type: integer
          description: Games not yet analysed, and so left out. Ask again to carry on with them.
      required:
      - items
      - min_turns
      - pending_games
    Fairness:
      type: object
      properties:
        faces:
          type: array
          description: How often 1 to 6 came up. Held and flipped dice were not thrown.
          items:
            type: integer
        dice:
          type: integer
        fewest_dice:
          type: integer
          description: With fewer than this, there is no test.
        chi_square:
          type:
          - number
          - 'null'
          description: With five degrees of freedom.
        p_value:
          type:
          - number
          - 'null'
          description: How often fair dice would be at least this uneven.
        verdict:
          type: string
          enum:
          - too_few
          - ordinary
          - unusual
        summary:
          type: string
      required:
      - chi_square
      - dice
      - faces
      - fewest_dice
      - p_value
      - summary
      - verdict
    Changed:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        status:
          type: string
          description: '`playing`, `finished` or `void`.'
        import:
          type:
          - string
          - 'null'
          format: uuid
          description: The import that stored it. Null for a game that was played.
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
      required:
      - id
      - import
      - status
      - version
    Changes:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Changed'
        cursor:
          type: string
          description: Keep it, and send it next time.
        more:
          type: boolean
          description: Ask again now.
        reset:
          type: boolean
          description: 'Something besides games changed: read everything again. Every game follows.'
        players:
          type: boolean
          description: 'A player was added since: read the players again. Like a game, it may repeat.'
      required:
      - cursor
      - items
      - more
      - players
      - reset
    Preset:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        rules:
          type: object
          description: A value for every option.
          additionalProperties: {}
      required:
      - description
      - name
      - rules
    Option:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        default:
          description: Its value under the `standard` preset.
        schema:
          type: object
          description: The values that it takes, as JSON Schema.
          additionalProperties: {}
      required:
      - default
      - description
      - name
      - schema
    GameRules:
      type: object
      properties:
        game_type:
          type: string
        title:
          type: string
        presets:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - game_type
      - options
      - presets
      - title
    OichoKabuDeck:
      type: object
      properties:
        highest:
          type: integer
        brights:
          type: array
          items:
            type: integer
      required:
      - brights
      - highest
    OichoKabuPattern:
      type: object
      properties:
        cards:
          type: array
          description: Every way to be dealt it. With `ordered`, only the first counts.
          items:
            type: array
            items:
              type: integer
        may_be_ordered:
          type: boolean
        needs_brights:
          type: boolean
          description: Each of its cards must be a bright.
        only_side:
          type:
          - string
          - 'null'
          enum:
          - dealer
          - player
          - both
          - null
        higher:
          type:
          - string
          - 'null'
          enum:
          - card
          - total
          - null
          description: 'What decides between two of it: one card''s total, or the hand''s.'
        spoils:
          type:
          - array
          - 'null'
          description: A spoiler's default `beats`.
          items:
            type: string
        precedence:
          type: integer
          description: Above 0, it counts as listed first, can't be spoilt, and beats an escape.
        pays_middle_card:
          type: boolean
      required:
      - cards
      - higher
      - may_be_ordered
      - needs_brights
      - only_side
      - pays_middle_card
      - precedence
      - spoils
      description: What makes a special hand.
    Catalogue:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/GameRules'
        decks:
          type: object
          description: Oicho-Kabu's, by name.
          additionalProperties:
            $ref: '#/components/schemas/OichoKabuDeck'
        special_hands:
          type: object
          description: Oicho-Kabu's, by name.
          additionalProperties:
            $ref: '#/components/schemas/OichoKabuPattern'
        next_cursor:
          type:
          - string
          - 'null'
          description: Always null.
      required:
      - decks
      - items
      - next_cursor
      - special_hands
    ClubRules:
      type: object
      properties:
        cacho:
          $ref: '#/components/schemas/CachoRules'
        oicho_kabu:
          $ref: '#/components/schemas/OichoKabuRules'
      required:
      - cacho
      - oicho_kabu
    Club:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        timezone:
          type: string
          example: America/La_Paz
        night_ends_at:
          type: string
          description: A game begun before this counts for the day before.
          example: 06:00
        rules:
          $ref: '#/components/schemas/ClubRules'
        language:
          type: string
          description: 'Of its downloads, links and nightly files: `en`, `es` or `ja`.'
        game_types:
          type: array
          description: The games that it plays, and so those to offer. No other is refused.
          items:
            type: string
        needs_setup:
          type: boolean
          description: '`serve` made it, and nobody has saved a setting or added anything yet.'
      required:
      - game_types
      - id
      - language
      - name
      - needs_setup
      - night_ends_at
      - rules
      - timezone
    ClubRulesInput:
      type: object
      properties:
        cacho:
          $ref: '#/components/schemas/CachoRulesInput'
        oicho_kabu:
          $ref: '#/components/schemas/OichoKabuRulesInput'
      additionalProperties: false
    ClubChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        timezone:
          type: string
          example: America/La_Paz
        night_ends_at:
          type: string
          pattern: ^([01]?[0-9]|2[0-3]):[0-5][0-9]$
          example: 06:00
        language:
          type: string
          enum:
          - en
          - es
          - ja
        game_types:
          type: array
          minItems: 1
          maxItems: 2
          uniqueItems: true
          items:
            type: string
            enum:
            - cacho
            - oicho_kabu
        rules:
          $ref: '#/components/schemas/ClubRulesInput'
      additionalProperties: false
    ClubEntry:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        version:
          type: integer
        type:
          type: string
          description: '`player_merged`, `player_unmerged`, `player_erased`, `settings_changed`, `competition_created`,
            `competition_changed`, `points_adjusted`, `round_drawn`, `round_taken_back`, `competition_closed`, `competition_reopened`,
            `competition_deleted`, `adjustment_taken_back`, `draw_made`, `draw_taken_back`, `ruling_made`, `ruling_taken_back`,
            `match_moved`, `entrant_substituted`, `games_imported` or `import_deleted`. Expect new ones.'
        recorded_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        recorded_by:
          $ref: '#/components/schemas/Named'
        competition:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        import:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        games:
          type: integer
          description: How many were imported.
        player:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        into:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        settings:
          type: array
          description: The club's or the competition's that were changed.
          items:
            type: string
        number:
          type: integer
          description: The round's.
        points:
          type: number
        reason:
          type: string
        stage:
          type: integer
          description: A draw's.
        match:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        kind:
          type: string
          description: A ruling's.
        players:
          type: array
          description: Those whose match was ruled on.
          items:
            type: string
            format: uuid
            example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        table:
          type: string
          description: Where a match was moved to.
      required:
      - id
      - recorded_at
      - recorded_by
      - type
      - version
    ClubEntryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubEntry'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    Stick:
      type: object
      properties:
        connected:
          type: boolean
        last_backup:
          type:
          - string
          - 'null'
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
      required:
      - connected
      - last_backup
    Upkeep:
      type: object
      properties:
        folder:
          type:
          - string
          - 'null'
          description: Null if no server keeps an archive. Empty on a server with several clubs.
        last_backup:
          type:
          - string
          - 'null'
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        last_export:
          type:
          - string
          - 'null'
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        problem:
          type:
          - string
          - 'null'
          description: What went wrong, for people. Null if nothing did.
        warnings:
          type: array
          description: '`disk_missing`: a disk that has had backups is unplugged. `failing`: a file could not be
            written. `old`: a last backup is over 36 hours old. `same_disk`: the only backups are on the database''s
            own disk. Expect new ones.'
          items:
            type: string
        stick:
          description: Null unless the server keeps a second archive on a USB stick.
          anyOf:
          - $ref: '#/components/schemas/Stick'
          - type: 'null'
      required:
      - folder
      - last_backup
      - last_export
      - problem
      - stick
      - warnings
    LoadedFile:
      type: object
      properties:
        players:
          type: integer
          description: With teams, guests, and the merged and erased.
        games:
          type: integer
      required:
      - games
      - players
      description: How much a club's file held.
    Actor:
      type: object
      properties:
        club:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: José
        role:
          type: string
          enum:
          - viewer
          - recorder
          - manager
      required:
      - club
      - id
      - name
      - role
      description: The key that a request was made with.
    Key:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: Table 3
        role:
          type: string
          enum:
          - viewer
          - recorder
          - manager
        created_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        revoked_at:
          type:
          - string
          - 'null'
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        last_used_at:
          type:
          - string
          - 'null'
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: Right to the day, in any time zone. Null if no use is on record.
        for_members:
          type: boolean
          description: A viewer's key for members' phones, rather than for a wall screen.
        spare:
          type: boolean
          description: The key of a recovery sheet, which has not been used to get back in.
      required:
      - created_at
      - for_members
      - id
      - last_used_at
      - name
      - revoked_at
      - role
      - spare
    KeyPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Key'
        next_cursor:
          type:
          - string
          - 'null'
          description: Null on the last page.
      required:
      - items
      - next_cursor
    NewKey:
      type: object
      properties:
        id:
          type: string
          format: uuid
          example: 6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d
        name:
          type: string
          minLength: 1
          maxLength: 80
          example: Table 3
        role:
          type: string
          enum:
          - viewer
          - recorder
          - manager
        created_at:
          type: string
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        revoked_at:
          type:
          - string
          - 'null'
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
        last_used_at:
          type:
          - string
          - 'null'
          format: date-time
          example: '2026-12-24T22:10:00-04:00'
          description: Right to the day, in any time zone. Null if no use is on record.
        for_members:
          type: boolean
          description: A viewer's key for members' phones, rather than for a wall screen.
        spare:
          type: boolean
          description: The key of a recovery sheet, which has not been used to get back in.
        key:
          type: string
          description: The secret. It is shown this once.
      required:
      - created_at
      - for_members
      - id
      - key
      - last_used_at
      - name
      - revoked_at
      - role
      - spare
    KeyInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        role:
          type: string
          enum:
          - viewer
          - recorder
          - manager
        for_members:
          type: boolean
          description: Says that a viewer's key is for members' phones.
      required:
      - name
      - role
      additionalProperties: false
    KeyChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
        for_members:
          type: boolean
          description: Says that a viewer's key is for members' phones.
      required:
      - name
      additionalProperties: false
    QrCode:
      type: object
      properties:
        image:
          type: string
          description: An SVG picture, as a data URI.
      required:
      - image
    QrInput:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 500
      required:
      - text
      additionalProperties: false
    Pairing:
      type: object
      properties:
        code:
          type: string
          description: Eight consonants, to show.
          example: WDJBMJHT
        secret:
          type: string
          description: To claim the key with. Never show it.
        expires_in:
          type: integer
          description: The seconds for which the code lasts.
          example: 600
      required:
      - code
      - expires_in
      - secret
    PairingInput:
      type: object
      properties: {}
      additionalProperties: false
    Claim:
      type: object
      properties:
        key:
          type:
          - string
          - 'null'
          description: Null until a manager has approved the code. It is given once.
        for_members:
          type: boolean
          description: Whether the manager said that this is a member's phone.
      required:
      - for_members
      - key
    ClaimInput:
      type: object
      properties:
        secret:
          type: string
      required:
      - secret
      additionalProperties: false
    ApprovalInput:
      type: object
      properties:
        code:
          type: string
          description: In any case, with or without spaces.
        role:
          type: string
          enum:
          - viewer
          - recorder
        name:
          type: string
          minLength: 1
          maxLength: 80
        for_members:
          type: boolean
          description: Says that a viewer's key is for members' phones.
      required:
      - code
      - name
      - role
      additionalProperties: false
  responses:
    Refused400:
      description: '`unreadable`: the request is not well formed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused401:
      description: '`unauthorized`: the key is missing, unknown or revoked.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused403:
      description: '`forbidden`: the key''s role is too low. `manager_required`: the game has been quiet for 24
        hours.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused404:
      description: '`not_found`: this club has no such thing.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused408:
      description: '`too_slow`: the body took too long to arrive.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused409:
      description: '`id_reused`, `version_conflict`, `not_latest` for an undo, or `log_damaged`: restore a backup.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused413:
      description: '`too_large`: the body is over 1 MiB, or a file over its route''s limit.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused415:
      description: '`unsupported_media_type`: the body is not application/json.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused422:
      description: '`invalid`, with `errors` by field; or the code of the rule that was broken.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused429:
      description: '`too_many_requests` from this key. Wait for `Retry-After`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused503:
      description: '`unavailable` or `disk_full`. A write may have been stored: send it again after `Retry-After`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    key:
      type: http
      scheme: bearer
