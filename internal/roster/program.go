package roster

// Program says what moves for a player who is no person.
type Program struct {
	Handle     string
	Tournament string // in which it plays; empty for the computer of the friendly games

	Level   int      // of the built-in engine; 0 if there is a command
	Command []string // of a program that speaks UCI
	Dir     string   // in which the command runs: that of the settings file
}

// Programs are all those of a club.
type Programs []Program

// Find returns the program that plays under a handle in a tournament or, with no ID, in friendly games.
func (all Programs) Find(tournamentID, handle string) (Program, bool) {
	for _, p := range all {
		if p.Tournament == tournamentID && p.Handle == handle {
			return p, true
		}
	}
	return Program{}, false
}

// AreBoth reports whether two players are programs, so that their game is for a match to play.
func (all Programs) AreBoth(tournamentID, black, white string) bool {
	_, first := all.Find(tournamentID, black)
	_, second := all.Find(tournamentID, white)
	return first && second
}
