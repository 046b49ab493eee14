package main

import (
	"errors"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
)

// commands has the command line for each step that "status" may suggest.
var commands = map[remedy.Action]string{
	remedy.AddEntrant:          "loatour entrant add NAME",
	remedy.ApproveEntrant:      "loatour entrant approve {player}",
	remedy.ChangeAddress:       "loatour entrant edit {player} --email ADDRESS",
	remedy.ChangePlayerAddress: "loatour player edit {player} --email ADDRESS",
	remedy.ChangeSettings:      "loatour settings FILE.yaml",
	remedy.Pair:                "loatour pair",
	remedy.SubmitRecords:       "loatour submit FILE...",
	remedy.RuleOnGame:          "loatour result {game} black|white|draw|none --reason TEXT",
	remedy.WithdrawRuling:      "loatour reopen {game} --reason TEXT",
	remedy.ResolveDispute:      "loatour resolve {game} --accept {player}|{other} --reason TEXT",
	remedy.Resume:              "loatour resume",
	remedy.Finish:              "loatour tournament finish",
	remedy.ListLetters:         "loatour mail outbox",
	remedy.DismissNotes:        "loatour mail dismiss",
	remedy.Publish:             "loatour publish",
}

// hints has the words for each remedy that a refusal may carry.
var hints = map[remedy.Action]string{
	remedy.CreateTournament:       "start one with 'loatour init FILE.yaml'",
	remedy.ListTournaments:        "'loatour tournament list' shows all that there are",
	remedy.NameTournament:         "say which with -t, as in -t {tournament}",
	remedy.NameFinishedTournament: "name a finished tournament with -t",
	remedy.ReopenTournament:       "to go on with it, run 'loatour tournament reopen -t {tournament}'",
	remedy.ChooseAnotherID:        "give this one another id, or change that one with 'loatour settings FILE'",
	remedy.KeepSettings:           "keep those settings as 'loatour settings' prints them",
	remedy.SeedBeforePairing:      "seed a tournament before its first 'loatour pair'",
	remedy.ListEntrants:           "'loatour entrant list' shows who is",
	remedy.ListPlayers:            "'loatour player list' shows the handles",
	remedy.AddEntrants:            "add some with 'loatour entrant add' or 'loatour entrant import'",
	remedy.EditOrAddNamesake:      "change them with 'loatour entrant edit {player}', or give a namesake their own --handle",
	remedy.EditPlayer:             "change them with 'loatour player edit {player}', or give another person their own --handle and address",
	remedy.ReturnEntrant:          "bring them back with 'loatour entrant return {player}'",
	remedy.ChooseAnotherHandle:    "choose another handle, or change that player with 'loatour entrant edit'",
	remedy.MergeOrCorrect:         "correct one of them or, if they are one person, run 'loatour entrant merge {player} {other}'",
	remedy.MergeOrReaddress:       "each player needs their own; if they are one person, run 'loatour entrant merge {player} {other}'",
	remedy.Unmerge:                "first run 'loatour entrant unmerge {player}'",
	remedy.ListMerges:             "'loatour log' shows the merges",
	remedy.OmitPlacement:          "leave out --section and --replaces",
	remedy.OmitReplaced:           "leave out --replaces",
	remedy.GiveOwnGames:           "leave out --replaces, and {player} gets games of their own",
	remedy.OmitRenumbering:        "leave out --renumber",
	remedy.AddRound:               "add a round with 'loatour settings' first",

	remedy.NameSection:           "give --section {choices}",
	remedy.OmitSection:           "leave out --section",
	remedy.CancelBye:             "cancel it with 'loatour entrant bye {player} --round {round} --cancel'",
	remedy.ForfeitInstead:        "for a game that will not be played, use 'loatour result GAME ... --forfeit'",
	remedy.UnpairOrForfeit:       "take it back with 'loatour unpair', or rule the game a forfeit with 'loatour result'",
	remedy.EnterResults:          "enter their results with 'loatour submit' or 'loatour result'",
	remedy.EnterResultsOrPair:    "enter their results with 'loatour submit' or 'loatour result', or pair with --unfinished-as-draws",
	remedy.EnterResultsOrAbandon: "enter their results, or leave them unfinished with --abandon",
	remedy.FinishOrPairByHand:    "end the event here with 'loatour tournament finish', or set games by hand with 'loatour pair --game BLACK,WHITE'",
	remedy.CloseTournament:       "close it with 'loatour tournament finish'",
	remedy.UndoPlay:              "if they are mistakes, undo them first with 'loatour reopen' or 'loatour takeback'",
	remedy.ExplainNextRound:      "a round robin follows the Berger tables; for the next Swiss round, use 'loatour pair --dry-run --explain'",
	remedy.PairStageAgain:        "if nothing has been played in it, run 'loatour unpair' and 'loatour pair'",
	remedy.PairRoundAgain:        "if nothing has been played in round {round}, 'loatour unpair' and 'loatour pair' pair it again",
	remedy.MoveEndDate:           "move the end date with 'loatour settings FILE.yaml', or end the event here with 'loatour tournament finish'",
	remedy.CheckInOrLeaveOut:     "mark them with 'loatour check-in HANDLE...', or leave them out with 'loatour pair --checked-in'",
	remedy.NameOpponent:          "name an opponent who has no game either, as in 'loatour table add {player} OPPONENT'",

	remedy.ListGames:          "'loatour games' lists them",
	remedy.ListPairedGames:    "'loatour games' lists those that are paired",
	remedy.CorrectGameOrNames: "correct the number or the names; 'loatour games' lists them",
	remedy.NameGame:           `say which with --game {game}, or with a [Game "{game}"] tag in the record`,
	remedy.ShowGame:           "'loatour show {game}' lists its moves",
	remedy.ReplaceRecord:      "if this record is the true one, the director can file it with --replace --reason TEXT",
	remedy.OverruleBoard:      "overrule the board with 'loatour result', or undo moves with 'loatour takeback'",
	remedy.OverruleOrAccept:   "use 'loatour result' or 'loatour takeback', or let it stand with --accept {player}",
	remedy.ChangeOwnRuling:    "change it with 'loatour result' or 'loatour reopen', or let it stand with --accept {player}",
	remedy.ReopenGame:         "to undo a loss on time, first run 'loatour reopen {game} --reason TEXT'",
	remedy.GiveReason:         "that takes a ruling: run 'loatour result {game} RESULT --reason TEXT'",
	remedy.NameRound:          "say which with --round",
	remedy.ListDisputes:       "'loatour status' lists those that have; 'loatour result' rules on any game",
	remedy.ListExtensions:     "'loatour log' shows the extensions",
	remedy.ResumeClocks:       "start them with 'loatour resume'",
	remedy.Verify:             "run 'loatour verify'",
}

// commandFor returns the command line that takes a step. It is empty if there is no step.
func commandFor(r remedy.Remedy) string {
	command := fillIn(commands[r.Do], r)
	if command != "" && r.Tournament != "" {
		command += " -t " + r.Tournament
	}
	return command
}

func hintFor(r remedy.Remedy) string { return fillIn(hints[r.Do], r) }

func fillIn(words string, r remedy.Remedy) string {
	return strings.NewReplacer("{tournament}", r.Tournament, "{game}", strconv.Itoa(r.Game), "{round}", strconv.Itoa(r.Round),
		"{player}", r.Player, "{other}", r.Other, "{choices}", r.Choices).Replace(words)
}

// withHints words the remedy of each refusal in err, and returns err.
func withHints(err error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			_ = withHints(each)
		}
	} else if refusal, ok := errors.AsType[*problem.Error](err); ok && refusal.Hint == "" {
		refusal.Hint = hintFor(refusal.Remedy)
	}
	return err
}
