package desk

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/referee/record"
)

var weightyWord = text.Pattern(`(?i)\b(resign|draw|confirm|dispute|withdraw)\b`)

// withoutCommand handles a message that has none. It may yet answer a question of ours.
func (v *visit) withoutCommand() error {
	request, err := v.post.Request(v.letter.ID)
	if err != nil {
		return err
	}
	waiting := request != nil && request.Confirmed.IsZero()
	if name := v.namedTournament(); waiting && name != "" && v.letter.Game == 0 && v.letter.Tournament == "" {
		return v.obey(command{verb: verbConfirm, tournament: name})
	}
	v.shrug(waiting)
	return nil
}

// namedTournament returns the tournament whose name is the first line of the message, if any.
func (v *visit) namedTournament() string {
	line, _, _ := strings.Cut(strings.TrimSpace(v.own), "\n")
	before, name := cutTournament(strings.Trim(line, `"“”.! `), v.tournamentNames())
	if before != "" {
		return ""
	}
	return name
}

// shrug says that nothing was understood. A reply to a shrug may be a robot's, so it is answered
// only if it looks like another attempt at a command.
func (v *visit) shrug(requestWaits bool) {
	hint := nearMiss(withoutSecrets(v.own, v.secrets))
	if v.letter.Kind == director.Shrug && hint == "" {
		v.done = append(v.done, "no command, and no second answer")
		return
	}
	if requestWaits {
		hint = "Your request is still waiting. To go on with it, reply to our message about it, not to this one."
	}
	v.done = append(v.done, "no command")
	d := v.answer(v.letter.Game, "We found no command in your message, so nothing has changed and nothing was passed on. "+
		`A command must be alone on its line, near the top. Write "help" for the list.`, hint)
	d.tournament = v.letter.Tournament
	if v.proven {
		d.kind = director.Shrug
	}
	if len(v.message.Attachments) > 0 {
		d.add("We found no game in what you attached. Send a record as plain text.")
	}
}

// nearMiss says how to give the command that some prose mentions. It is empty if there is none.
func nearMiss(prose string) string {
	meant := strings.ToLower(weightyWord().FindString(prose))
	if move, err := record.ParseMove(anyMove().FindString(prose)); err == nil {
		meant = move.String()
	}
	if meant == "" {
		return ""
	}
	return fmt.Sprintf("If you meant %q, reply with just that on the first line.", meant)
}
