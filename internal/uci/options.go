package uci

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/referee"
)

// Settings are what the options of the protocol set.
type Settings struct {
	Engine engine.Options
	Rules  referee.Rules
	Level  engine.Level // 0 searches as far as each request allows
}

// option binds a name to a setting, which is either a number in a range or one of some words.
type option struct {
	name        string
	number      *int
	least, most int
	word        *string
	choices     []string
}

func (s *Settings) options() []option {
	return append([]option{
		{name: "Hash", number: &s.Engine.MemoryMiB, least: 1, most: engine.MaxMemoryMiB},
		{name: "Threads", number: &s.Engine.Threads, least: 1, most: engine.MaxThreads},
		{name: "Level", number: (*int)(&s.Level), most: int(engine.Strongest)},
	}, ruleOptions(&s.Rules)...)
}

func ruleOptions(r *referee.Rules) []option {
	return []option{
		combo("Variant", (*string)(&r.Variant), referee.Variants()...),
		{name: "Size", number: &r.Size, most: referee.MaxSize},
		combo("Simultaneous", (*string)(&r.Simultaneous), referee.SimultaneousMoverWins, referee.SimultaneousDraw),
		combo("Blocked", (*string)(&r.Blocked), referee.BlockedPass, referee.BlockedLoss, referee.BlockedDraw),
		{name: "Repetition", number: &r.Repetition, most: referee.MaxPlies},
	}
}

func combo[Word ~string](name string, word *string, choices ...Word) option {
	o := option{name: name, word: word}
	for _, choice := range choices {
		o.choices = append(o.choices, string(choice))
	}
	return o
}

func (o option) value() string {
	if o.word != nil {
		return *o.word
	}
	return strconv.Itoa(*o.number)
}

func (o option) declaration() string {
	if o.word != nil {
		return fmt.Sprintf("option name %s type combo default %s var %s", o.name, o.value(), strings.Join(o.choices, " var "))
	}
	return fmt.Sprintf("option name %s type spin default %s min %d max %d", o.name, o.value(), o.least, o.most)
}

func (o option) set(value string) error {
	if o.word != nil {
		*o.word = strings.ToLower(value) // the referee judges it, with the other rules
		return nil
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < o.least || n > o.most {
		return fmt.Errorf("%s must be from %d to %d, not %.20q", o.name, o.least, o.most, value)
	}
	*o.number = n
	return nil
}

// with returns the settings as changed by what follows "setoption".
func (s Settings) with(words []string) (Settings, error) {
	_, words = cut(words, "name")
	nameWords, value := cut(words, "value")
	name := strings.TrimPrefix(strings.ToLower(strings.Join(nameWords, " ")), "uci_")
	for _, o := range s.options() {
		if strings.EqualFold(o.name, name) {
			err := o.set(strings.Join(value, " "))
			return s, cmp.Or(err, s.Rules.Validate())
		}
	}
	return s, fmt.Errorf("there is no option %.20q: the command uci lists them", name)
}

// RuleOptions returns the options that tell a program how rules differ from the default ones.
func RuleOptions(rules referee.Rules) (options []Option) {
	rules = rules.Normalized()
	usual := ruleOptions(new(referee.DefaultRules()))
	for i, o := range ruleOptions(&rules) {
		if o.value() != usual[i].value() {
			options = append(options, Option{o.name, o.value()})
		}
	}
	return options
}
