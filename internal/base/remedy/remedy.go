// Package remedy names what a director can do next, or about a refusal. A use case says which
// remedy applies; the command line words it as a command, and the web door may show a button.
package remedy

// Remedy is an action, with what it is to be applied to. The zero value is none.
type Remedy struct {
	Do            Action
	Tournament    string
	Game, Round   int
	Player, Other string // handles
	Choices       string // a list, in words
}

// Action is a kind of remedy.
type Action int

// The actions. They are never stored.
const (
	_ Action = iota

	// The steps that take a tournament further, or settle something that needs attention.
	AddEntrant
	ApproveEntrant
	ChangeAddress
	ChangePlayerAddress
	ChangeSettings
	Pair
	SubmitRecords
	RuleOnGame
	WithdrawRuling
	ResolveDispute
	Resume
	Finish
	Publish
	ListLetters
	DismissNotes

	// The remedies for refusals about tournaments and their entrants.
	CreateTournament
	ListTournaments
	NameTournament
	NameFinishedTournament
	ReopenTournament
	ChooseAnotherID
	KeepSettings
	SeedBeforePairing
	ListEntrants
	ListPlayers
	AddEntrants
	EditOrAddNamesake
	EditPlayer
	ReturnEntrant
	ChooseAnotherHandle
	MergeOrCorrect
	MergeOrReaddress
	Unmerge
	ListMerges
	OmitPlacement
	OmitReplaced
	GiveOwnGames
	OmitRenumbering
	AddRound

	// Pairing.
	NameSection
	OmitSection
	CancelBye
	ForfeitInstead
	UnpairOrForfeit
	EnterResults
	EnterResultsOrPair
	EnterResultsOrAbandon
	FinishOrPairByHand
	CloseTournament
	UndoPlay
	ExplainNextRound
	PairStageAgain
	PairRoundAgain
	MoveEndDate
	CheckInOrLeaveOut
	NameOpponent

	// Games.
	ListGames
	ListPairedGames
	CorrectGameOrNames
	NameGame
	ShowGame
	ReplaceRecord
	OverruleBoard
	OverruleOrAccept
	ChangeOwnRuling
	ReopenGame
	GiveReason
	NameRound
	ListDisputes
	ListExtensions
	ResumeClocks
	Verify

	// Count is one more than the last action, for a door's test that it words them all.
	Count
)
