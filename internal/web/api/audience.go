package api

import (
	"sync"

	"github.com/loatour/loatour/internal/live"
	"github.com/loatour/loatour/internal/web/hub"
)

// topic is what a stream listens to.
type topic struct {
	kind   topicKind
	game   int
	handle string
}

type topicKind int

const (
	aGame      topicKind = iota
	theLobby             // its lists
	myLists              // of one player
	allLists             // the lobby's and every player's
	mySessions           // carries nothing, but is dismissed when one of them ends
)

// update is a message to the streams. For a list it is empty, and says only to look again.
type update struct {
	view *view // nil if the game is gone
	asOf int
}

// audience is the open streams, as the room knows them.
type audience struct {
	hub    hub.Hub[topic, update]
	closed chan struct{}
	close  func()
}

func newAudience() *audience {
	closed := make(chan struct{})
	return &audience{closed: closed, close: sync.OnceFunc(func() { close(closed) })}
}

func (a *audience) Watched() (games []int) {
	for _, t := range a.hub.Topics() {
		if t.kind == aGame {
			games = append(games, t.game)
		}
	}
	return games
}

func (a *audience) Show(s *live.Snapshot) {
	a.hub.Publish(topic{game: s.Game.ID}, update{newView(s), s.AsOf})
}

func (a *audience) Gone(game, asOf int) { a.hub.Publish(topic{game: game}, update{asOf: asOf}) }

func (a *audience) Refresh(lists live.Lists) {
	if lists.Everybody {
		a.hub.Publish(topic{kind: allLists}, update{})
		return
	}
	if lists.Lobby {
		a.hub.Publish(topic{kind: theLobby}, update{})
	}
	for _, handle := range lists.Players {
		a.hub.Publish(topic{kind: myLists, handle: handle}, update{})
	}
}

// SignOut ends all a person's streams. Those whose sessions are still good come back by themselves.
func (a *audience) SignOut(handle string) {
	a.hub.Dismiss(func(t topic) bool { return t == topic{kind: mySessions, handle: handle} })
}
