-- Fills the tables of format 2 from those of format 1, and drops the old ones.

INSERT INTO settings (id, tournament_id, at, json)
SELECT * FROM old_settings;
INSERT INTO entry (id, tournament_id, player_id, rating, status)
SELECT * FROM old_entry;
INSERT INTO section (id, tournament_id, stage, name, rounds)
SELECT * FROM old_section;
INSERT INTO seat (section_id, player_id, start)
SELECT * FROM old_seat;
INSERT INTO round (section_id, number, explanation)
SELECT * FROM old_round;
INSERT INTO bye (entry_id, stage, round, kind, requested)
SELECT * FROM old_bye;
INSERT INTO forbidden (first_id, second_id, first_round, last_round)
SELECT * FROM old_forbidden;
INSERT INTO ruling (id, game_id, at, author, authority, black, white, reason, played, note, withdrawn_at)
SELECT * FROM old_ruling;
INSERT INTO extension (id, game_id, version, at, days)
SELECT * FROM old_extension;
INSERT INTO folder (name, uid_validity, last_uid, since, ties)
SELECT * FROM old_folder;
INSERT INTO message (id, fingerprint, received_at, sender, letter_id, summary, raw)
SELECT * FROM old_message;
INSERT INTO request (letter_id, command, words, record, confirmed_at)
SELECT * FROM old_request;

INSERT INTO player (id, handle, name, email, alias, merged_into) SELECT * FROM old_player;

INSERT INTO any_tournament (id, slug, created_at, finished_at, discarded_at, clocks_need_mail)
SELECT *, true FROM old_any_tournament;

INSERT INTO game (id, section_id, round, board, black_id, white_id, paired_at) SELECT * FROM old_game;

-- A game's version was the number of its records.
INSERT INTO record (id, game_id, settings_id, at, author, start, moves, result, reason, source, version)
SELECT *, row_number() OVER (PARTITION BY game_id ORDER BY id) FROM old_record;

INSERT INTO stoppage (id, tournament_id, player_id, from_at, until_at)
SELECT id, tournament_id, player_id, strftime('%Y-%m-%dT%H:%M:%fZ', from_at), strftime('%Y-%m-%dT%H:%M:%fZ', until_at) FROM old_stoppage;

-- Turns and claims keep their ids as their numbers, since letters refer to them. No turn is in an
-- account yet: the game's next move adds them all.
INSERT INTO turn (game_id, number, player_id, version, began_at, restarts, ended_at, moved)
SELECT game_id, id, player_id, version, strftime('%Y-%m-%dT%H:%M:%fZ', began_at),
       coalesce(NOT (lag(moved) OVER earlier AND lag(version) OVER earlier = version - 1), false),
       strftime('%Y-%m-%dT%H:%M:%fZ', ended_at), moved
FROM old_turn WINDOW earlier AS (PARTITION BY game_id ORDER BY id);

-- The desk used to end a turn only when it learnt of the result or correction that had overtaken it.
UPDATE turn SET ended_at = strftime('%Y-%m-%dT%H:%M:%fZ', max(began_at,
    coalesce((SELECT max(at) FROM record WHERE game_id = turn.game_id), ''),
    coalesce((SELECT max(at) FROM ruling WHERE game_id = turn.game_id), '')))
WHERE ended_at IS NULL AND (
    version <> (SELECT count(*) FROM record WHERE game_id = turn.game_id)
    OR NOT EXISTS (SELECT 1 FROM open_game WHERE id = turn.game_id)
    OR NOT EXISTS (SELECT 1 FROM game WHERE id = turn.game_id AND turn.player_id IN (
        SELECT id FROM person WHERE handle IN (SELECT handle FROM person WHERE id IN (black_id, white_id)))));

-- A claim stood until the next ruling or correction. An offer also ended with the other player's
-- move, and a conflicting record when its sender played on or claimed a result.
CREATE INDEX old_event_game ON old_event (game_id);
INSERT INTO claim (game_id, number, player_id, kind, version, at, closed_at, detail, moves, result, reason, source)
SELECT c.game_id, c.event_id, c.player_id, c.kind, c.version, made.at, (
    SELECT min(at) FROM (
        SELECT at FROM old_event
        WHERE game_id = c.game_id AND id > c.event_id AND action IN ('submit', 'replace', 'result', 'reopen', 'takeback', 'resolve')
        UNION ALL
        SELECT at FROM old_event
        WHERE game_id = c.game_id AND id > c.event_id AND action = 'claim' AND player_id = c.player_id AND c.moves IS NOT NULL
        UNION ALL
        SELECT strftime('%Y-%m-%dT%H:%M:%SZ', ended_at) FROM turn
        WHERE game_id = c.game_id AND moved AND version >= c.version
          AND iif(c.kind = 'offer', player_id <> c.player_id, c.kind = 'dispute' AND c.moves IS NOT NULL AND player_id = c.player_id))
), c.detail, c.moves, c.result, c.reason, c.source
FROM old_claim c JOIN old_event made ON made.id = c.event_id;

INSERT INTO letter (id, token, message_id, kind, address, subject, player_id, tournament_id, game_id, version, last_turn, turn, claim,
                    topic, asked_at, created_at, sent_at, attempts, retry_at, failed_at, failure, raw)
SELECT id, token, message_id, iif(kind = 'shrug', 'not-understood', kind), address, subject, player_id, tournament_id, game_id, version,
       last_turn, turn_id, claim_id, topic, asked_at, created_at, sent_at, attempts, retry_at, failed_at, failure, raw
FROM old_letter JOIN (SELECT id, max(turn_id) OVER (PARTITION BY game_id ORDER BY id) AS last_turn FROM old_letter) USING (id);

-- The old log had only an author's name and a sentence. Here the reason is cut out of it for the last time.
INSERT INTO event (id, at, role, actor, kind, tournament_id, game_id, player_id, claim, ruling_id, reason, message, detail)
SELECT id, at, iif(by_player, 'player', author), iif(by_player, author, NULL), action, tournament_id, game_id, player_id,
       (SELECT event_id FROM old_claim WHERE event_id = e.id),
       (SELECT max(id) FROM ruling WHERE e.action = 'result' AND game_id = e.game_id AND at = e.at AND author = e.author),
       iif(has_reason AND instr(detail, ': '), substr(detail, instr(detail, ': ') + 2), NULL),
       (SELECT body FROM old_announcement WHERE event_id = e.id), detail
FROM (
    SELECT *, author NOT IN ('director', 'desk') OR action IN ('offer', 'claim', 'dispute', 'vacation') AS by_player,
           action IN ('withdraw', 'expel', 'pause', 'resume', 'result', 'resolve', 'reopen', 'takeback', 'extend', 'unextend')
           OR action = 'submit' AND player_id IS NOT NULL AS has_reason
    FROM old_event
) AS e;

-- A result imported from TRF was a ruling with the note "imported", and no line in the log. It becomes
-- a report, unless a record or another ruling would then decide its game differently.
UPDATE ruling SET authority = 'report', reason = iif(reason = 'ruling', 'reported', reason)
WHERE authority = 'director' AND note = 'imported'
  AND id = (SELECT min(id) FROM ruling first WHERE first.game_id = ruling.game_id)
  AND (SELECT count(*) FROM ruling alike WHERE alike.game_id = ruling.game_id AND ': ' || alike.note GLOB '*: imported')
    > (SELECT count(*) FROM old_event WHERE game_id = ruling.game_id AND action = 'result' AND detail GLOB '*: imported')
  AND NOT EXISTS (
    SELECT 1 FROM record WHERE id = (SELECT max(id) FROM record WHERE game_id = ruling.game_id) AND result <> 'unfinished'
      AND (ruling.black, ruling.white, ruling.played) <> (
        iif(result = 'draw', 'draw', iif(result = 'black', 'win', 'loss')), iif(result = 'draw', 'draw', iif(result = 'white', 'win', 'loss')), 1))
  AND NOT EXISTS (
    SELECT 1 FROM ruling other WHERE other.game_id = ruling.game_id AND other.authority <> 'director' AND other.withdrawn_at IS NULL
      AND (other.black, other.white, other.played) <> (ruling.black, ruling.white, ruling.played));

-- A topic no longer includes a hint.
UPDATE letter SET topic = substr(topic, 1, instr(topic, char(10) || 'hint: ') - 1) WHERE instr(topic, char(10) || 'hint: ');

-- The desk also kept the calendar, so both go on from its place.
INSERT INTO follower (name, event_id) SELECT 'mail', event_id FROM old_desk;
INSERT INTO follower (name, event_id) SELECT 'schedule', coalesce((SELECT event_id FROM old_desk), (SELECT max(id) FROM event), 0);
INSERT INTO alarm (game_id, at) SELECT id, '' FROM open_game;

-- The numbers of games that were unpaired stay used.
DELETE FROM sqlite_sequence WHERE name = 'game';
UPDATE sqlite_sequence SET name = 'game' WHERE name = 'old_game';

DROP TABLE old_player; DROP TABLE old_any_tournament; DROP TABLE old_settings; DROP TABLE old_entry;
DROP TABLE old_section; DROP TABLE old_seat; DROP TABLE old_round; DROP TABLE old_game; DROP TABLE old_bye;
DROP TABLE old_forbidden; DROP TABLE old_record; DROP TABLE old_ruling; DROP TABLE old_event; DROP TABLE old_turn;
DROP TABLE old_claim; DROP TABLE old_extension; DROP TABLE old_stoppage; DROP TABLE old_announcement;
DROP TABLE old_desk; DROP TABLE old_folder; DROP TABLE old_message; DROP TABLE old_letter; DROP TABLE old_request;
