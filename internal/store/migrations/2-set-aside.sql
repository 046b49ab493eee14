-- Format 2 changes most tables, so it is built afresh. First the tables of format 1 make way.

PRAGMA legacy_alter_table = on; -- or SQLite would check the views and references at every step

DROP VIEW person; DROP VIEW tournament; DROP VIEW open_game; DROP VIEW settlement;

DROP INDEX player_merged; DROP INDEX settings_tournament; DROP INDEX game_black; DROP INDEX game_white;
DROP INDEX record_game; DROP INDEX ruling_game; DROP INDEX event_tournament; DROP INDEX event_game;
DROP INDEX event_player; DROP INDEX turn_game; DROP INDEX turn_player; DROP INDEX turn_current; DROP INDEX claim_game;
DROP INDEX extension_game; DROP INDEX stoppage_tournament; DROP INDEX stoppage_paused; DROP INDEX message_letter;
DROP INDEX letter_address; DROP INDEX letter_player; DROP INDEX letter_game; DROP INDEX letter_turn;
DROP INDEX letter_claim; DROP INDEX letter_topic; DROP INDEX letter_outbox; DROP INDEX letter_failed;

ALTER TABLE player RENAME TO old_player;
ALTER TABLE any_tournament RENAME TO old_any_tournament;
ALTER TABLE settings RENAME TO old_settings;
ALTER TABLE entry RENAME TO old_entry;
ALTER TABLE section RENAME TO old_section;
ALTER TABLE seat RENAME TO old_seat;
ALTER TABLE round RENAME TO old_round;
ALTER TABLE game RENAME TO old_game;
ALTER TABLE bye RENAME TO old_bye;
ALTER TABLE forbidden RENAME TO old_forbidden;
ALTER TABLE record RENAME TO old_record;
ALTER TABLE ruling RENAME TO old_ruling;
ALTER TABLE event RENAME TO old_event;
ALTER TABLE turn RENAME TO old_turn;
ALTER TABLE claim RENAME TO old_claim;
ALTER TABLE extension RENAME TO old_extension;
ALTER TABLE stoppage RENAME TO old_stoppage;
ALTER TABLE announcement RENAME TO old_announcement;
ALTER TABLE desk RENAME TO old_desk;
ALTER TABLE folder RENAME TO old_folder;
ALTER TABLE message RENAME TO old_message;
ALTER TABLE letter RENAME TO old_letter;
ALTER TABLE request RENAME TO old_request;

PRAGMA legacy_alter_table = off;
