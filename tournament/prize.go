package tournament

// Prize goes to the player in one place, among all or within a category.
type Prize struct {
	Name        string `json:"name"`         // made from the rest when empty
	Place       int    `json:"place"`        // from 1
	Category    string `json:"category"`     // only entrants of this category can win it
	RatingUnder int    `json:"rating-under"` // only entrants with a lower rating can win it
	Amount      int    `json:"amount"`       // of money, in whole units
	Award       string `json:"award"`        // what else the winner gets, such as a cup
}

// PrizeRules say how an event's prizes are given out.
type PrizeRules struct {
	Ties     PrizeTies `json:"ties"`     // by tie-breaks when empty
	OneEach  bool      `json:"one-each"` // whoever has won a prize is passed over for those listed later
	Currency string    `json:"currency"`
}

// PrizeTies says who shares a prize.
type PrizeTies string

// The rules for ties.
const (
	PrizesByTiebreaks PrizeTies = "tiebreaks" // only players whom no tie-break separates
	PrizesShared      PrizeTies = "share"     // all who are level on points
)
