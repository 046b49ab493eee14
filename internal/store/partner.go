package store

import (
	"slices"

	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

// SetPartner gives an entrant a saved player as partner or, with no handle, none.
func (tx *Tx) SetPartner(tournamentID, entrant, partner string) error {
	id, err := tx.entryID(tournamentID, entrant)
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE entry SET partner_id = (SELECT id FROM player WHERE handle = ?) WHERE id = ?`, partner, id)
}

// namePartners completes the partners, of whom the entrants have only the handles.
func (tx *Tx) namePartners(entrants []tournament.Entrant) error {
	for i, e := range entrants {
		if e.Partner.Handle == "" {
			continue
		}
		p, err := tx.Player(e.Partner.Handle)
		if err != nil {
			return err
		}
		entrants[i].Partner = tournament.Partner{Handle: p.Handle, Name: p.Name, Email: p.Email, Alias: p.Alias}
	}
	return nil
}

// loadPartners gives the four-handed games their players' partners.
func (l *gameLoader) loadPartners() error {
	if !slices.ContainsFunc(l.games, func(g *play.Game) bool { return g.Terms.Rules.Variant.HasPartners() }) {
		return nil
	}
	var side int
	var partner string
	return l.each(`
		SELECT game.id, player_id = white_id, `+handleOf("partner_id")+`
		FROM game CROSS JOIN section ON section.id = section_id
		CROSS JOIN entry ON entry.tournament_id = section.tournament_id AND player_id IN (black_id, white_id)
		WHERE %s AND partner_id IS NOT NULL`,
		[]any{&side, &partner},
		func(g *play.Game) error {
			if g.Terms.Rules.Variant.HasPartners() && !g.Has(partner) {
				g.Partners[side] = partner
			}
			return nil
		})
}
