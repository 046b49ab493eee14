-- One file holds a club's whole history. It stores facts only: scores, tie-breaks, colour
-- histories, time left and ratings are derived, so a correction reaches all of them.
--
-- Times are RFC 3339 in UTC, to the second. Those that live clocks run by, in turn, stoppage and
-- alarm, always have milliseconds. Black moves first.

PRAGMA application_id = 0x4C4F4154; -- "LOAT"
PRAGMA user_version = 2;

-- A member of the club, who may enter many tournaments or none.
CREATE TABLE player (
    id          INTEGER PRIMARY KEY,
    handle      TEXT NOT NULL COLLATE NOCASE UNIQUE
                CHECK (handle GLOB '[A-Za-z0-9]*' AND handle NOT GLOB '*[^A-Za-z0-9._-]*'),
    name        TEXT NOT NULL CHECK (name <> ''),
    email       TEXT COLLATE NOCASE UNIQUE CHECK (email LIKE '_%@_%'),
    alias       TEXT CHECK (alias <> ''), -- published in place of the name and handle
    -- Those who want friendly games are listed. The unlisted can be challenged all the same.
    challenges  TEXT NOT NULL DEFAULT 'unlisted' CHECK (challenges IN ('listed', 'unlisted', 'refused')),
    receipts    INTEGER NOT NULL DEFAULT 1 CHECK (receipts IN (0, 1)), -- they get a letter for each move of their own
    -- Set when this proved to be another player. Their rows stay, so a merge can be undone.
    -- A handle that a player has given up is kept in the same way, in a row of its own.
    merged_into INTEGER REFERENCES player CHECK (merged_into <> id)
) STRICT;

CREATE INDEX player_merged ON player (merged_into) WHERE merged_into IS NOT NULL;

-- Every player id, with the details of the person it stands for after merges.
CREATE VIEW person AS
SELECT player.id, kept.handle, kept.name, kept.alias, kept.challenges, kept.receipts, player.merged_into IS NOT NULL AS merged,
       coalesce(kept.email, (SELECT min(email) FROM player WHERE merged_into = kept.id)) AS email
FROM player JOIN player AS kept ON kept.id = coalesce(player.merged_into, player.id);

CREATE TABLE any_tournament (
    id           INTEGER PRIMARY KEY,
    slug         TEXT COLLATE NOCASE UNIQUE CHECK (slug <> ''), -- the id that users see
    created_at   TEXT NOT NULL,
    finished_at  TEXT,
    discarded_at TEXT, -- its id is then free for another, but stays in its settings
    -- Format 1 ran no clock without mail, and its tournaments are not to start one by surprise.
    clocks_need_mail INTEGER NOT NULL DEFAULT 0 CHECK (clocks_need_mail IN (0, 1)),
    sequel_id    INTEGER REFERENCES any_tournament, -- next year's event, once a yearly schedule has opened it
    CHECK ((slug IS NULL) = (discarded_at IS NOT NULL))
) STRICT;

-- The tournaments that are not discarded. Queries read this, and so never meet the others.
CREATE VIEW tournament AS
SELECT id, slug, created_at, finished_at FROM any_tournament WHERE slug IS NOT NULL;

-- Every version of a tournament's settings. The last is in force.
CREATE TABLE settings (
    id            INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES any_tournament,
    at            TEXT NOT NULL,
    json          TEXT NOT NULL CHECK (json_valid(json))
) STRICT;

CREATE INDEX settings_tournament ON settings (tournament_id);

-- A player's part in a tournament. The id gives the order of entry.
CREATE TABLE entry (
    id            INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES any_tournament,
    player_id     INTEGER NOT NULL REFERENCES player,
    rating        INTEGER CHECK (rating > 0),
    status        TEXT NOT NULL CHECK (status IN ('active', 'pending', 'withdrawn', 'expelled')),
    club          TEXT NOT NULL DEFAULT '',
    country       TEXT NOT NULL DEFAULT '',
    categories    TEXT NOT NULL DEFAULT '', -- for prizes, parted by commas
    checked_in_at TEXT,
    partner_id    INTEGER REFERENCES player CHECK (partner_id <> player_id), -- has the second army in four-handed play
    UNIQUE (tournament_id, player_id)
) STRICT;

CREATE INDEX entry_partner ON entry (partner_id) WHERE partner_id IS NOT NULL;

-- What moves for a player who is no person: the built-in engine at a level, or a command. With no
-- tournament, it is the computer of the friendly games.
CREATE TABLE program (
    id            INTEGER PRIMARY KEY,
    player_id     INTEGER NOT NULL REFERENCES player,
    tournament_id INTEGER REFERENCES any_tournament,
    level         INTEGER CHECK (level BETWEEN 1 AND 8),
    command       TEXT CHECK (command IS NULL OR json_array_length(command) > 0), -- only ever from a settings file
    dir           TEXT,                                                           -- in which it runs
    CHECK ((level IS NULL) <> (command IS NULL) AND (command IS NULL) = (dir IS NULL)),
    CHECK (command IS NULL OR tournament_id IS NOT NULL)
) STRICT;

CREATE UNIQUE INDEX program_player ON program (player_id, coalesce(tournament_id, 0));

-- Players who are paired and ranked together. A plain event has one, with an empty name.
CREATE TABLE section (
    id            INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES any_tournament,
    stage         INTEGER NOT NULL CHECK (stage > 0),
    name          TEXT NOT NULL,
    -- A Swiss's length as it opened, so that late entries do not lengthen it. Settings outrank it.
    rounds        INTEGER CHECK (rounds > 0),
    UNIQUE (tournament_id, name)
) STRICT;

CREATE TABLE seat (
    section_id INTEGER NOT NULL REFERENCES section ON DELETE CASCADE,
    player_id  INTEGER NOT NULL REFERENCES player,
    start      INTEGER NOT NULL CHECK (start > 0),
    PRIMARY KEY (section_id, player_id),
    UNIQUE (section_id, start)
) STRICT, WITHOUT ROWID;

CREATE TABLE round (
    section_id  INTEGER NOT NULL REFERENCES section ON DELETE CASCADE,
    number      INTEGER NOT NULL CHECK (number > 0),
    -- Why a Swiss round was paired so, kept because later corrections change the scores it went by.
    explanation TEXT CHECK (explanation IS NULL OR json_valid(explanation)),
    PRIMARY KEY (section_id, number)
) STRICT;

-- A game has a place in a section, and its tournament's terms. A friendly one has terms of its own.
CREATE TABLE game (
    id            INTEGER PRIMARY KEY AUTOINCREMENT, -- quoted in mail, so never reused
    section_id    INTEGER REFERENCES section,
    round         INTEGER,                           -- null in an imported event too
    board         INTEGER CHECK (board > 0),
    terms         TEXT CHECK (terms IS NULL OR json_valid(terms)),
    black_id      INTEGER NOT NULL REFERENCES player,
    white_id      INTEGER NOT NULL REFERENCES player CHECK (white_id <> black_id),
    paired_at     TEXT NOT NULL,
    called_off_at TEXT,
    CHECK ((section_id IS NULL) <> (terms IS NULL)),
    CHECK (section_id IS NOT NULL OR round IS NULL),
    CHECK (section_id IS NULL OR called_off_at IS NULL),
    CHECK ((round IS NULL) = (board IS NULL)),
    UNIQUE (section_id, round, board),
    FOREIGN KEY (section_id, round) REFERENCES round,
    FOREIGN KEY (section_id, black_id) REFERENCES seat DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (section_id, white_id) REFERENCES seat DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE INDEX game_black ON game (section_id, black_id);
CREATE INDEX game_white ON game (section_id, white_id);

-- A Swiss round without an opponent. It belongs to the entry, as one can be asked for before
-- the sections are made.
CREATE TABLE bye (
    entry_id  INTEGER NOT NULL REFERENCES entry,
    stage     INTEGER NOT NULL CHECK (stage > 0),
    round     INTEGER NOT NULL CHECK (round > 0),
    kind      TEXT NOT NULL CHECK (kind IN ('pairing', 'full', 'half', 'zero')),
    requested INTEGER NOT NULL CHECK (requested IN (0, 1)), -- if so, it outlives an unpairing
    PRIMARY KEY (entry_id, stage, round),
    CHECK (NOT (requested AND kind = 'pairing'))
) STRICT, WITHOUT ROWID;

-- Two entrants who must not meet in a Swiss, in all rounds or in some.
CREATE TABLE forbidden (
    first_id    INTEGER NOT NULL REFERENCES entry,
    second_id   INTEGER NOT NULL REFERENCES entry CHECK (second_id > first_id),
    first_round INTEGER NOT NULL CHECK (first_round >= 0),                          -- 0: from the start
    last_round  INTEGER NOT NULL CHECK (last_round = 0 OR last_round >= first_round), -- 0: to the end
    PRIMARY KEY (first_id, second_id, first_round, last_round)
) STRICT, WITHOUT ROWID;

-- The versions of a game's moves, with what the board says of them. The last is in force. Moves that
-- are played one at a time lengthen the last row, so that a long game is not stored over and over.
CREATE TABLE record (
    id          INTEGER PRIMARY KEY,
    game_id     INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    version     INTEGER NOT NULL CHECK (version > 0), -- grows with each change, also with a takeback
    settings_id INTEGER REFERENCES settings,          -- the rules it was judged by; null in a friendly game
    at          TEXT NOT NULL,
    author      TEXT NOT NULL,
    start       TEXT,          -- FEN; null for the variant's own start
    moves       TEXT NOT NULL, -- all of them, as "d1-b3 g4xg1 pass"
    result      TEXT NOT NULL CHECK (result IN ('black', 'white', 'draw', 'unfinished')),
    reason      TEXT CHECK (reason IN ('connection', 'last-piece', 'simultaneous', 'blocked')),
    source      BLOB,          -- as submitted
    CHECK ((result = 'unfinished') = (reason IS NULL))
) STRICT;

CREATE INDEX record_game ON record (game_id);

-- A result that the board cannot show. The director's outranks the board, which outranks the rest.
CREATE TABLE ruling (
    id           INTEGER PRIMARY KEY,
    game_id      INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    at           TEXT NOT NULL,
    author       TEXT NOT NULL,
    authority    TEXT NOT NULL CHECK (authority IN ('director', 'players', 'clock', 'withdrawal', 'report')),
    black        TEXT NOT NULL CHECK (black IN ('win', 'draw', 'loss')),
    white        TEXT NOT NULL CHECK (white IN ('win', 'draw', 'loss')),
    reason       TEXT NOT NULL
                 CHECK (reason IN ('repetition', 'resignation', 'agreement', 'time', 'forfeit', 'ruling', 'reported', 'adjudication')),
    played       INTEGER NOT NULL CHECK (played IN (0, 1)),
    note         TEXT NOT NULL,
    withdrawn_at TEXT
) STRICT;

CREATE INDEX ruling_game ON ruling (game_id);

-- The search behind a ruling by adjudication, kept so that the ruling can be checked again.
CREATE TABLE adjudication (
    ruling_id INTEGER PRIMARY KEY REFERENCES ruling ON DELETE CASCADE,
    plies     INTEGER NOT NULL CHECK (plies >= 0), -- the game's length at the time
    result    TEXT NOT NULL CHECK (result IN ('black', 'white', 'draw', 'unfinished')), -- that was proved
    line      TEXT NOT NULL,    -- the winning moves
    nodes     INTEGER NOT NULL CHECK (nodes > 0), -- the budget
    edition   INTEGER NOT NULL, -- of the solver, since only the same one repeats the search
    proof     BLOB,             -- gzipped JSON, as 'loatour solve --check' reads it
    CHECK ((result = 'unfinished') = (proof IS NULL))
) STRICT;

-- The games that have moves and a result, with the facts on which their analysis depends.
CREATE VIEW finished_game AS
SELECT game.id AS game_id, record.version,
       coalesce(terms, (SELECT json FROM settings WHERE tournament_id = tournament.id ORDER BY id DESC LIMIT 1)) ->> 'rules' AS rules
FROM game JOIN record ON record.id = (SELECT max(id) FROM record WHERE game_id = game.id)
     LEFT JOIN section ON section.id = section_id LEFT JOIN tournament ON tournament.id = section.tournament_id
WHERE moves <> '' AND called_off_at IS NULL AND (section_id IS NULL OR tournament.id IS NOT NULL)
  AND (result <> 'unfinished' OR EXISTS (SELECT 1 FROM ruling WHERE game_id = game.id AND withdrawn_at IS NULL));

-- A cache of what the computer found in a game: see internal/study. A row counts only while
-- finished_game has the same version and rules.
CREATE TABLE analysis (
    game_id INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    version INTEGER NOT NULL,
    rules   TEXT NOT NULL,
    puzzles TEXT CHECK (puzzles IS NULL OR json_valid(puzzles)),
    review  TEXT NOT NULL CHECK (json_valid(review))
) STRICT;

-- An invitation to a friendly game: for one player or, as a seek, for anybody.
CREATE TABLE challenge (
    id        INTEGER PRIMARY KEY AUTOINCREMENT, -- quoted in mail, so never reused
    from_id   INTEGER NOT NULL REFERENCES player,
    to_id     INTEGER REFERENCES player CHECK (to_id <> from_id),
    link_key  TEXT CHECK (link_key IS NULL OR to_id IS NULL), -- if set, it is for whoever is given this
    colour    TEXT CHECK (colour IN ('black', 'white')), -- that its sender wants; null for either
    terms     TEXT NOT NULL CHECK (json_valid(terms)),
    made_at   TEXT NOT NULL,
    lapses_at TEXT NOT NULL,
    state     TEXT NOT NULL CHECK (state IN ('open', 'accepted', 'declined', 'cancelled', 'lapsed')),
    game_id   INTEGER REFERENCES game,
    CHECK ((state = 'accepted') = (game_id IS NOT NULL))
) STRICT;

CREATE INDEX challenge_open ON challenge (lapses_at) WHERE state = 'open';
CREATE INDEX challenge_from ON challenge (from_id, made_at);

-- The log: one row for each change, and for each signal that calls for somebody's attention.
CREATE TABLE event (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    at            TEXT NOT NULL,
    role          TEXT NOT NULL CHECK (role IN ('director', 'desk', 'player')),
    actor         TEXT CHECK ((role = 'player') = (actor IS NOT NULL)), -- a player's handle at the time
    kind          TEXT NOT NULL, -- see internal/journal
    tournament_id INTEGER REFERENCES any_tournament,
    game_id       INTEGER, -- no reference: the log outlives an unpaired game
    player_id     INTEGER REFERENCES player,
    address       TEXT,    -- a stranger's, or a member's former or future one
    claim         INTEGER, -- its number in the game
    challenge_id  INTEGER REFERENCES challenge,
    ruling_id     INTEGER REFERENCES ruling ON DELETE SET NULL,
    moves         TEXT,
    due_at        TEXT,
    reason        TEXT,
    message       TEXT,          -- the actor's own words, for others to read
    detail        TEXT NOT NULL, -- for people; never taken apart
    topic         TEXT           -- names what is signalled only once about a player or a tournament
) STRICT;

CREATE INDEX event_tournament ON event (tournament_id);
CREATE INDEX event_game ON event (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX event_club ON event (id) WHERE game_id IS NULL AND challenge_id IS NULL;
CREATE INDEX event_message ON event (game_id) WHERE message IS NOT NULL;
CREATE INDEX event_player ON event (player_id, kind) WHERE player_id IS NOT NULL;
CREATE INDEX event_note ON event (at) WHERE kind IN ('signal:note', 'signal:unclear', 'signal:notes-read');
CREATE INDEX event_link ON event (at) WHERE kind = 'signal:link-asked';
CREATE INDEX event_ruling ON event (ruling_id) WHERE ruling_id IS NOT NULL;
CREATE UNIQUE INDEX event_topic ON event (topic, coalesce(tournament_id, 0), coalesce(player_id, 0)) WHERE topic IS NOT NULL;

-- How far each follower of the log has read. The mail's row is made when mail is first used.
CREATE TABLE follower (
    name     TEXT PRIMARY KEY,
    event_id INTEGER NOT NULL CHECK (event_id >= 0)
) STRICT, WITHOUT ROWID;

-- Games in play: see internal/play. A "version" is that of the game's record.

-- The games that have no result.
CREATE VIEW open_game AS
SELECT game.*, section.tournament_id, section.stage FROM game LEFT JOIN section ON section.id = section_id
WHERE called_off_at IS NULL AND NOT EXISTS (SELECT 1 FROM ruling WHERE game_id = game.id AND withdrawn_at IS NULL)
  AND coalesce((SELECT result FROM record WHERE game_id = game.id ORDER BY id DESC LIMIT 1), 'unfinished') = 'unfinished';

-- One player's time on move. A game has started once it has a turn.
CREATE TABLE turn (
    game_id   INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    number    INTEGER NOT NULL CHECK (number > 0),
    player_id INTEGER NOT NULL REFERENCES player,
    version   INTEGER NOT NULL CHECK (version >= 0),
    began_at  TEXT NOT NULL,
    restarts  INTEGER NOT NULL CHECK (restarts IN (0, 1)), -- it follows a correction
    ended_at  TEXT,
    moved     INTEGER NOT NULL DEFAULT 0 CHECK (moved IN (0, 1)), -- or else a result or a correction ended it
    used_ms   INTEGER CHECK (used_ms >= 0), -- set when it is added to its side's account
    PRIMARY KEY (game_id, number),
    CHECK (ended_at IS NOT NULL OR NOT moved AND used_ms IS NULL)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX turn_current ON turn (game_id) WHERE ended_at IS NULL;
CREATE INDEX turn_unaccounted ON turn (game_id, version) WHERE used_ms IS NULL;
CREATE INDEX turn_restart ON turn (game_id, number) WHERE restarts;

-- The sum of one side's finished turns. Time that was used stays used, whatever becomes of a letter later.
CREATE TABLE clock_account (
    game_id    INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    side       INTEGER NOT NULL CHECK (side IN (0, 1)), -- Black, White
    used_ms    INTEGER NOT NULL,
    charged_ms INTEGER NOT NULL CHECK (charged_ms BETWEEN 0 AND used_ms), -- as much as the bank could cover
    moves      INTEGER NOT NULL CHECK (moves >= 0),
    PRIMARY KEY (game_id, side)
) STRICT, WITHOUT ROWID;

-- What one player says of a game: a record that awaits the opponent's word, an answer to one that
-- does not confirm it, a dispute that awaits the director's word, or an offer of a draw.
CREATE TABLE claim (
    game_id   INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    number    INTEGER NOT NULL CHECK (number > 0),
    player_id INTEGER NOT NULL REFERENCES player,
    kind      TEXT NOT NULL CHECK (kind IN ('result', 'doubt', 'dispute', 'offer')),
    version   INTEGER NOT NULL CHECK (version >= 0),
    at        TEXT NOT NULL,
    closed_at TEXT,
    detail    TEXT NOT NULL, -- what is disputed
    -- The player's record, if they sent one.
    moves     TEXT,
    result    TEXT CHECK (result IN ('black', 'white', 'draw', 'none', 'unfinished')),
    reason    TEXT,
    source    BLOB,
    PRIMARY KEY (game_id, number),
    CHECK ((moves IS NULL) = (result IS NULL)),
    CHECK (kind <> 'result' OR coalesce(result, 'unfinished') <> 'unfinished')
) STRICT;

CREATE INDEX claim_standing ON claim (kind) WHERE closed_at IS NULL;

-- A line of conditional moves, from the game's present position. It is its player's secret.
CREATE TABLE plan (
    id        INTEGER PRIMARY KEY,
    game_id   INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES player,
    moves     TEXT NOT NULL CHECK (moves <> '')
) STRICT;

CREATE INDEX plan_game ON plan (game_id);

-- The word of a door other than mail that a player had a game before them. It starts a clock as a letter does.
CREATE TABLE showing (
    id        INTEGER PRIMARY KEY,
    game_id   INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES player,
    door      TEXT NOT NULL CHECK (door IN ('web', 'director')),
    at        TEXT NOT NULL,
    version   INTEGER NOT NULL CHECK (version >= 0),
    turn      INTEGER,
    claim     INTEGER,
    CHECK (turn IS NOT NULL OR claim IS NOT NULL)
) STRICT;

CREATE INDEX showing_game ON showing (game_id, version);
CREATE INDEX showing_player ON showing (player_id, door);

-- Days that the director added to a game: to the move then due, both banks and the end date.
CREATE TABLE extension (
    id      INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    version INTEGER NOT NULL CHECK (version >= 0),
    at      TEXT NOT NULL,
    days    INTEGER NOT NULL CHECK (days > 0)
) STRICT;

CREATE INDEX extension_game ON extension (game_id);

-- A time in which clocks stand still: one player's vacation, or a pause for all.
CREATE TABLE stoppage (
    id            INTEGER PRIMARY KEY,
    tournament_id INTEGER REFERENCES any_tournament, -- null for the friendly games
    player_id     INTEGER REFERENCES player,         -- null for a pause
    from_at       TEXT NOT NULL,
    until_at      TEXT CHECK (until_at >= from_at), -- null until a pause ends
    CHECK (player_id IS NULL OR until_at IS NOT NULL)
) STRICT;

CREATE INDEX stoppage_tournament ON stoppage (tournament_id, player_id);
CREATE UNIQUE INDEX stoppage_paused ON stoppage (coalesce(tournament_id, 0)) WHERE until_at IS NULL;

-- When to look at a game's clocks next. This is only a cache: looking too early does no harm.
CREATE TABLE alarm (
    game_id INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    at      TEXT NOT NULL
) STRICT;

CREATE INDEX alarm_at ON alarm (at);

-- The web door.

-- Where the door was last open, and when it last said so. Live clocks run only on a fresh heartbeat.
CREATE TABLE door (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    address      TEXT NOT NULL,
    heartbeat_at TEXT NOT NULL -- with milliseconds
) STRICT;

-- A time in which the door was shut, and so no live clock ran. The times have milliseconds.
CREATE TABLE outage (
    id       INTEGER PRIMARY KEY,
    from_at  TEXT NOT NULL,
    until_at TEXT NOT NULL CHECK (until_at > from_at)
) STRICT;

CREATE INDEX outage_until ON outage (until_at);

-- A sign-in link, a session or an API token. One that is spent or ended is deleted.
CREATE TABLE credential (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- people end one by its number, so none is reused
    hash       BLOB NOT NULL UNIQUE,              -- SHA-256 of the secret, which is stored nowhere
    kind       TEXT NOT NULL CHECK (kind IN ('link', 'session', 'token')),
    player_id  INTEGER REFERENCES player,
    director   INTEGER NOT NULL CHECK (director IN (0, 1)),
    address    TEXT NOT NULL, -- to which a link was mailed
    device     TEXT NOT NULL,
    made_at    TEXT NOT NULL,
    expires_at TEXT CHECK ((expires_at IS NULL) = (kind = 'token')),
    CHECK (player_id IS NOT NULL OR director OR kind = 'link' AND address <> '')
) STRICT;

CREATE INDEX credential_player ON credential (player_id);
CREATE INDEX credential_expiry ON credential (expires_at) WHERE expires_at IS NOT NULL;

-- Mail.

-- How far each folder of the mailbox has been read.
CREATE TABLE folder (
    name         TEXT PRIMARY KEY,
    uid_validity INTEGER NOT NULL,
    last_uid     INTEGER NOT NULL,
    -- Where the mail ends that was there before us: its last so many messages came at this time.
    since        TEXT,
    ties         INTEGER NOT NULL CHECK (ties >= 0)
) STRICT, WITHOUT ROWID;

-- Mail that came in.
CREATE TABLE message (
    id          INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL UNIQUE, -- the same for every delivery
    received_at TEXT NOT NULL,        -- by the mailbox
    sender      TEXT NOT NULL,        -- as the From line has it; empty if unreadable
    letter_id   INTEGER REFERENCES letter, -- whose token proved the sender
    summary     TEXT NOT NULL,        -- what became of it
    raw         BLOB NOT NULL         -- its start; empty once pruned
) STRICT;

CREATE INDEX message_received ON message (received_at);
CREATE INDEX message_letter ON message (letter_id) WHERE letter_id IS NOT NULL;

-- Mail that goes out. Those neither sent nor failed are the outbox.
CREATE TABLE letter (
    id            INTEGER PRIMARY KEY,
    token         TEXT NOT NULL UNIQUE, -- a secret between us and the address
    message_id    TEXT NOT NULL,
    kind          TEXT NOT NULL -- see internal/post
                  CHECK (kind IN ('notice', 'reminder', 'answer', 'not-understood', 'unproven', 'alert', 'sign-in')),
    address       TEXT NOT NULL COLLATE NOCASE,
    subject       TEXT NOT NULL,
    player_id     INTEGER REFERENCES player,
    tournament_id INTEGER REFERENCES any_tournament,
    game_id       INTEGER, -- no reference: a letter outlives an unpaired game
    version       INTEGER CHECK (version >= 0), -- of the position that it shows
    last_turn     INTEGER, -- of the game when it was written, which tells whether a correction has come since
    turn          INTEGER, -- whose clock it starts
    claim         INTEGER, -- which a reply can confirm
    challenge_id  INTEGER REFERENCES challenge, -- which a reply can answer
    topic         TEXT,    -- names what is to be said only once
    asked_at      TEXT,    -- when the message came that it answers
    created_at    TEXT NOT NULL,
    sent_at       TEXT,
    attempts      INTEGER NOT NULL DEFAULT 0 CHECK (attempts >= 0), -- that failed
    retry_at      TEXT,
    failed_at     TEXT, -- refused for good, or bounced
    failure       TEXT,
    cause         TEXT CHECK (cause IN ('account', 'dropped')), -- of the failure; null for the recipient
    asked_by      TEXT, -- where the message came from that it answers, if that address has yet to be proved
    gist          TEXT, -- which the token signs
    raw           BLOB NOT NULL, -- empty once pruned
    CHECK ((game_id IS NULL) = (version IS NULL))
) STRICT;

CREATE INDEX letter_address ON letter (address, created_at);
CREATE INDEX letter_player ON letter (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX letter_game ON letter (game_id, version) WHERE game_id IS NOT NULL;
CREATE INDEX letter_thread ON letter (game_id, player_id) WHERE game_id IS NOT NULL;
CREATE INDEX letter_topic ON letter (topic) WHERE topic IS NOT NULL;
CREATE INDEX letter_outbox ON letter (id) WHERE sent_at IS NULL AND failed_at IS NULL;
CREATE INDEX letter_failed ON letter (address) WHERE failed_at IS NOT NULL;
CREATE INDEX letter_sent ON letter (sent_at) WHERE sent_at IS NOT NULL;
CREATE INDEX letter_stranger ON letter (kind, created_at) WHERE player_id IS NULL;

-- What has been learned about an address from its replies.
CREATE TABLE mailbox (
    address       TEXT PRIMARY KEY COLLATE NOCASE,
    same_as       TEXT, -- the address whose owner has proved that they write from this one
    needs_subject INTEGER NOT NULL CHECK (needs_subject IN (0, 1)) -- to bring a token back
) STRICT, WITHOUT ROWID;

-- An address that gets the club's news. It need be no member's.
CREATE TABLE subscriber (
    id      INTEGER PRIMARY KEY,
    address TEXT NOT NULL COLLATE NOCASE UNIQUE,
    token   TEXT NOT NULL UNIQUE, -- in its link to unsubscribe
    since   TEXT NOT NULL
) STRICT;

-- What the mail desk remembers about itself: see post.State.
CREATE TABLE desk (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    key          BLOB NOT NULL,
    fault        TEXT,
    held_until   TEXT,
    backed_up_at TEXT,
    seen_at      TEXT,
    leap_from    TEXT,
    leap_to      TEXT
) STRICT;

INSERT INTO desk (id, key) VALUES (1, randomblob(32));

-- A change that was asked for without a token. A reply to the letter confirms it.
CREATE TABLE request (
    letter_id    INTEGER PRIMARY KEY REFERENCES letter,
    command      TEXT NOT NULL, -- as a player would write it; empty for a record
    words        TEXT NOT NULL, -- to pass on with it
    record       BLOB,
    confirmed_at TEXT,
    CHECK ((command = '') = (record IS NOT NULL))
) STRICT;
