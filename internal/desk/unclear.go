package desk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/post"
)

const noCommand = "We found no command in your message, so nothing has changed."

// withoutCommand handles a message that has none. It may answer a question of ours, or say in
// other words what a command would. Whatever stays unclear goes to the director.
func (in *incoming) withoutCommand() error {
	request, err := in.openRequest()
	if err != nil {
		return err
	}
	if request != nil {
		if name := in.namedTournament(); name != "" && in.letter.Game == 0 && in.letter.Tournament == "" {
			return in.obey(command{verb: verbConfirm, tournament: name})
		}
		if in.saysNo() {
			return in.dropRequest()
		}
	}
	if in.letter.Challenge != 0 && in.saysNo() {
		return in.obey(command{verb: verbDecline})
	}
	return in.answerUnclear(request)
}

// openRequest returns what the letter answered asks the sender to confirm, if they have not yet.
func (in *incoming) openRequest() (*post.Request, error) {
	request, err := in.office.Request(in.letter.ID)
	if request == nil || !request.Confirmed.IsZero() || !in.proven || !in.letter.direct {
		return nil, err
	}
	return request, nil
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

func (in *incoming) saysNo() bool {
	return refusals.hasAnyOf(in.own) && consistsOf(in.own, refusals, courtesies)
}

func (in *incoming) dropRequest() error {
	in.done = append(in.done, "no")
	in.answer(in.letter.Game, "Very well: that is not done, and nothing has changed.")
	return in.office.ConfirmRequest(in.letter.ID, in.at)
}

func (in *incoming) answerUnclear(request *post.Request) error {
	prose := withoutSecrets(in.own, in.secrets)
	topic, guess := topicOf(prose)
	// A reply to our "no command" may be a robot's, so it is answered only if it mentions a command.
	mayBeRobot := in.letter.Kind == post.NotUnderstood && !anyMove().MatchString(prose) && !commandWords.hasAnyOf(prose)
	asked := false
	if guess != nil && !mayBeRobot && request == nil {
		guess.words = fitToPassOn(prose, in.secrets)
		var err error
		if asked, err = in.askAbout(*guess); err != nil {
			return err
		}
	}
	var paragraphs []string
	if !asked || topic.forDirector {
		shown, err := in.showToDirector()
		if err != nil {
			return err
		}
		if shown {
			paragraphs = append(paragraphs, "We have shown your message to the director.")
		}
	}
	switch {
	case asked:
		in.drafts[len(in.drafts)-1].add(paragraphs...)
	case mayBeRobot:
		in.done = append(in.done, "no command, and no second answer")
	default:
		in.sayNotUnderstood(request, append([]string{in.adviceOn(topic)}, paragraphs...))
	}
	return nil
}

var commandWords = wordsOf("resign draw confirm dispute withdraw")

// showToDirector passes on a message that has more in it than courtesies.
func (in *incoming) showToDirector() (shown bool, err error) {
	if questioned, err := in.questionedClaims(); len(questioned) > 0 || err != nil {
		return false, err // holdClaims passes it on
	}
	words := in.own
	if !in.message.IsReply {
		words = in.message.Subject + "\n" + words
	}
	if consistsOf(words, courtesies) && len(in.message.Attachments) == 0 {
		return false, nil
	}
	err = in.noteForDirector(in.gameInHand(), cmp.Or(fitToPassOn(words, in.secrets), "(only an attachment)"), false)
	if problem.Is(err) { // it is over a limit, or they have it already
		return false, nil
	}
	return err == nil, err
}

func (in *incoming) adviceOn(t *topic) string {
	switch {
	case t != nil:
		return t.advice
	case len(in.message.Attachments) > 0:
		return "We found no game in what you attached. Send a record as plain text. We read no more than 1 MiB of files."
	case in.letter.Game != 0:
		return `To pass words to your opponent without a move, begin with "say". Write "help" for the list of commands.`
	}
	return `Write "help" for the list of commands.`
}

// sayNotUnderstood answers that we found no command. If the sender was replying to a request, the
// answer carries that request on, so that their next reply can still confirm it.
func (in *incoming) sayNotUnderstood(request *post.Request, paragraphs []string) {
	in.done = append(in.done, "no command")
	var d *draft
	if request == nil {
		d = in.answer(in.letter.Game, noCommand)
	} else {
		d = in.newDraft(in.Player, in.letter.Game)
		in.thread(d)
		d.request, d.view, d.subject = request, &in.letter.View, in.letter.Subject
		d.add(noCommand, `Your request is still waiting. To go on with it, reply "yes".`)
		paragraphs = slices.Delete(paragraphs, 0, 1)
	}
	d.add(paragraphs...)
	if d.tournament = in.letter.Tournament; in.proven {
		d.kind = post.NotUnderstood
	}
}
