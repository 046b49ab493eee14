package desk

import (
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
	"github.com/loatour/loatour/internal/post"
)

var weightyWord = text.Pattern(`(?i)\b(resign|draw|confirm|dispute|withdraw)\b`)

// withoutCommand handles a message that has none. It may yet answer a question of ours.
func (in *incoming) withoutCommand() error {
	request, err := in.office.Request(in.letter.ID)
	if err != nil {
		return err
	}
	waiting := request != nil && request.Confirmed.IsZero()
	if name := in.namedTournament(); waiting && name != "" && in.letter.Game == 0 && in.letter.Tournament == "" {
		return in.obey(command{verb: verbConfirm, tournament: name})
	}
	in.sayNotUnderstood(waiting)
	return nil
}

// namedTournament returns the tournament whose name is the first line of the message, if any.
func (in *incoming) namedTournament() string {
	line, _, _ := strings.Cut(strings.TrimSpace(in.own), "\n")
	before, name := cutTournament(strings.Trim(line, `"“”.! `), in.tournamentNames())
	if before != "" {
		return ""
	}
	return name
}

// sayNotUnderstood tells the sender that we found no command. A reply to such a letter may be a
// robot's, so it is answered only if it looks like another attempt at a command.
func (in *incoming) sayNotUnderstood(requestWaits bool) {
	hint := nearMiss(withoutSecrets(in.own, in.secrets))
	if in.letter.Kind == post.NotUnderstood && hint == "" {
		in.done = append(in.done, "no command, and no second answer")
		return
	}
	if requestWaits {
		hint = "Your request is still waiting. To go on with it, reply to our message about it, not to this one."
	}
	in.done = append(in.done, "no command")
	d := in.answer(in.letter.Game, "We found no command in your message, so nothing has changed and nothing was passed on. "+
		`A command must be alone on its line, near the top. Write "help" for the list.`, hint)
	d.tournament = in.letter.Tournament
	if in.proven {
		d.kind = post.NotUnderstood
	}
	if len(in.message.Attachments) > 0 {
		d.add("We found no game in what you attached. Send a record as plain text.")
	}
}

// nearMiss says how to give the command that some prose mentions. It is empty if there is none.
func nearMiss(prose string) string {
	meant := strings.ToLower(weightyWord().FindString(prose))
	if move, ok := notation.Parse(anyMove().FindString(prose)); ok {
		meant = move.String()
	}
	if meant == "" {
		return ""
	}
	return fmt.Sprintf("If you meant %q, reply with just that on the first line.", meant)
}
