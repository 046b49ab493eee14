package prize

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// Name returns what the settings call a prize, or else a name such as "2nd place" or "Best junior".
func Name(p tournament.Prize) string {
	among := p.Category
	if p.RatingUnder > 0 {
		among = text.Join(" ", among, fmt.Sprint("rated under ", p.RatingUnder))
	}
	switch {
	case p.Name != "":
		return p.Name
	case among == "":
		return text.Ordinal(p.Place) + " place"
	case p.Place == 1:
		return "Best " + among
	}
	return text.Ordinal(p.Place) + " best " + among
}

// Shared reports whether there are several winners.
func (a Award) Shared() bool { return len(a.Winners) > 1 }

// Name names the prizes, and says if they are shared.
func (a Award) Name() string {
	var names []string
	for _, p := range a.Prizes {
		names = append(names, Name(p))
	}
	if a.Shared() {
		return text.List(names, "and") + ", shared"
	}
	return names[0]
}

// WinnersNames lists the winners as a sentence does.
func (a Award) WinnersNames() string {
	var names []string
	for _, p := range a.Winners {
		names = append(names, p.Name)
	}
	return text.List(names, "and")
}

// Worth says what the winners get, as in "EUR 75 each and the cup to Alder".
func (a Award) Worth() string {
	var parts []string
	total := 0
	for _, p := range a.Prizes {
		total += p.Amount
		switch keeper := a.keepers[p.Place]; {
		case p.Award == "":
		case a.Shared() && keeper != "":
			parts = append(parts, p.Award+" to "+keeper)
		default:
			parts = append(parts, p.Award)
		}
	}
	if total == 0 {
		return text.List(parts, "and")
	}
	share := money(100*int64(total)/int64(max(len(a.Winners), 1)), a.currency)
	if a.Shared() {
		share += " each"
	}
	return text.List(append([]string{share}, parts...), "and")
}

func money(hundredths int64, currency string) string {
	amount := strings.TrimSuffix(fmt.Sprintf("%d.%02d", hundredths/100, hundredths%100), ".00")
	if last, _ := utf8.DecodeLastRuneInString(currency); unicode.Is(unicode.Sc, last) {
		return currency + amount
	}
	return text.Join(" ", currency, amount)
}

// Rule says in a sentence or two how ties are treated.
func Rule(r tournament.PrizeRules) string {
	rule := "Prizes follow the tie-breaks. Players whom none separates share the prizes for their places equally."
	if r.Ties == tournament.PrizesShared {
		rule = "Players who are level on points share the prizes for their places equally. What is not money goes by the tie-breaks."
	}
	if r.OneEach {
		rule += " Nobody wins more than one: a winner is passed over for the prizes that follow."
	}
	return rule
}
