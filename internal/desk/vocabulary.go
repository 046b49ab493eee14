package desk

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/notation"
)

// vocabulary is a set of words in lower case, without apostrophes. Words around a command are judged by what they are
// known to be, not by what they are not: one that no list has makes us ask.
type vocabulary []string

func wordsOf(list string) vocabulary { return strings.Fields(list) }

var (
	// courtesies change the meaning of nothing that they stand beside.
	courtesies = wordsOf(`hi hello hey dear all there please thanks thank thx you u very much many so a lot good great nice fine
		luck gl hf gg wp have fun game games well played congratulations congrats cheers regards best kind wishes bye and too
		for the to morning evening afternoon ok okay sorry`)
	// moveLeadIns may stand in the same clause as a move that is meant.
	moveLeadIns = wordsOf(`i ill im will play playing move my is here heres it its reply answer with go goes going lets try me now then your turn over`)
	// resignLeadIns may stand in the same clause as "resign".
	resignLeadIns = wordsOf(`i hereby now this resign`)
	// A word of assent says yes; fillers may go with it.
	assents       = wordsOf(`yes yep yeah sure correct agreed agree confirm confirmed`)
	assentFillers = wordsOf(`i that thats is it its was me right do did go ahead indeed of course`)
	refusals      = wordsOf(`no nope`)
	// requestLeadIns may stand before a command that is put politely.
	requestLeadIns = wordsOf(`i can could may see send show me what are is my current`)
	// theClub is what one joins, and so not one's name.
	theClub = wordsOf(`the your club`)
	// notNames are no part of anybody's name, and notThemselves stand in place of one.
	notNames      = wordsOf(`our your their this that these now today here to for into with and at a an us`)
	notThemselves = wordsOf(`me myself please too again thanks`)
)

func (v vocabulary) has(word string) bool { return slices.Contains(v, word) }

// hasAnyOf reports whether some word of a text is in the vocabulary.
func (v vocabulary) hasAnyOf(s string) bool { return slices.ContainsFunc(text.Words(s), v.has) }

// consistsOf reports whether every word of a text is in one of some vocabularies.
func consistsOf(s string, known ...vocabulary) bool {
	return !slices.ContainsFunc(text.Words(s), func(word string) bool {
		return !slices.ContainsFunc(known, func(v vocabulary) bool { return v.has(word) })
	})
}

// hedge matches what takes a command back, or makes it depend on something, from anywhere in the message.
var hedge = text.Pattern(`(?i)\b(oops|kidding|joking|joke|unless|only if|not really|not yet|no thanks|instead|ignore|meant|` +
	`take (that |it |this |my \w+ )?back|should I|shall I|or not|maybe|perhaps)\b|(?m:^\W*(no|not|never)\b)`)

// counterOffer matches what may ask for other terms than a challenge has.
var counterOffer = text.Pattern(`(?i)\b(but|unrated|not rated)\b`)

// correction matches what puts one move in the place of another.
var correction = text.Pattern(`(?i)\b(meant?|wait|make (that|it)|rather|correction)\b[\s,:!.]*(to play |I play )?` + notation.AttemptPattern +
	`|` + notation.AttemptPattern + ` instead\b`)
