// Package live keeps a club's games going in real time, for as long as the web door is open. It
// follows the log, so it learns of every change, whichever door or process made it. It makes flags
// fall, starts the rounds of live events, and tells an audience what to show.
package live

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/computer"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/schedule"
	"github.com/loatour/loatour/internal/store"
)

const (
	// tick is how often the room looks at the log and the clocks. What is done through Act does not wait for it.
	tick = 50 * time.Millisecond
	// retry is how soon the room tries again what has failed, or has come to nothing.
	retry = time.Second
)

// Audience is whoever shows the games. No method may wait, or call the room.
type Audience interface {
	// Watched returns the games that somebody has before them.
	Watched() []int
	// Show hears of a game's states in order. The same state may come twice.
	Show(*Snapshot)
	// Gone hears of a game that exists no longer, as of an entry of the log.
	Gone(game, asOf int)
	// Refresh hears whose lists of games and challenges may have changed.
	Refresh(Lists)
	// SignOut hears that a session or token of a player has ended or, with no handle, of the director.
	SignOut(handle string)
}

// Lists names some lists of games and challenges.
type Lists struct {
	Everybody bool
	Lobby     bool
	Players   []string // by handle
}

// Config says where a room is.
type Config struct {
	Address  string // at which players reach the door
	Mail     bool   // the club has mail too
	Audience Audience
	Report   func(error) // hears of each failure
}

// Room is safe for concurrent use.
type Room struct {
	Config
	club      *club.Club
	computer  *computer.Opponent
	roundOver chan struct{} // says that it may be
	names     atomic.Pointer[Names]

	mu       sync.Mutex
	place    int            // in the log, up to which the audience has heard everything
	heard    map[int]int    // by game: how much further it has heard through Act
	boards   map[int]*board // the live games that are open
	stale    Lists
	lastBeat time.Time
	hadStall bool // an outage has moved the deadlines in boards
}

// board is a live game that is open.
type board struct {
	*Snapshot
	due time.Time // when to look at it next; zero for never
}

// NewRoom returns a room that is not open yet.
func NewRoom(c *club.Club, config Config) *Room {
	return &Room{
		Config: config, club: c, computer: computer.NewOpponent(c), roundOver: make(chan struct{}, 1),
		heard: map[int]int{}, boards: map[int]*board{},
	}
}

// Open gives the live games back the time for which the door was shut, and takes charge of them.
func (r *Room) Open(ctx context.Context) error {
	if err := r.club.Write(ctx, func(tx *store.Tx) error { return r.beat(tx, 0) }); err != nil {
		return err
	}
	return r.findBoards(ctx)
}

// Run keeps an open room until ctx ends. It outlasts any failure.
func (r *Room) Run(ctx context.Context) {
	var workers sync.WaitGroup
	defer workers.Wait()
	workers.Go(func() { r.computer.RunLive(ctx, r.Report) })
	workers.Go(func() { r.repeat(ctx, retry, r.roundOver, r.schedule(r.club).KeepLiveEvents) })
	workers.Go(func() { r.repeat(ctx, tick, nil, r.keepClocks) })
	r.repeat(ctx, tick, nil, r.follow)
}

// repeat does a step at an interval, and whenever it is woken.
func (r *Room) repeat(ctx context.Context, interval time.Duration, wake <-chan struct{}, step func(context.Context) error) {
	for ctx.Err() == nil {
		pause := interval
		if err := step(ctx); err != nil && ctx.Err() == nil {
			r.Report(err)
			pause = retry
		}
		select {
		case <-ctx.Done():
		case <-wake:
		case <-time.After(pause):
		}
	}
}

func (r *Room) schedule(c *club.Club) schedule.Keeper {
	return schedule.New(c, schedule.Doors{Mail: r.Mail, Web: true})
}

// Act runs a use case on a game, with the club that it is given. Once that is stored, the audience
// sees the game at once, and the caller gets it too.
func (r *Room) Act(ctx context.Context, useCase func(*club.Club) (*play.Game, error)) (*Snapshot, error) {
	var s *Snapshot
	var refusal error // which may come with changes to keep, such as a flag that had fallen
	err := r.club.Atomically(ctx, func(c *club.Club) error {
		return c.Read(ctx, func(tx *store.Tx) (err error) {
			if err := r.beatIfDue(tx); err != nil {
				return err
			}
			var g *play.Game
			if g, refusal = useCase(c); refusal == nil && g != nil {
				s, err = r.snapshot(tx, g)
			}
			return err
		})
	})
	if err = cmp.Or(err, refusal); err != nil || s == nil {
		return nil, err
	}
	r.announce(s)
	return s, nil
}

// announce passes on a state of a game, unless the audience has heard of a later one.
func (r *Room) announce(s *Snapshot) {
	r.mu.Lock()
	defer r.mu.Unlock()
	g := s.Game
	if s.AsOf < max(r.place, r.heard[g.ID]) {
		return
	}
	r.heard[g.ID] = s.AsOf
	before := r.boards[g.ID]
	if g.Terms.Live() && g.Open() {
		r.boards[g.ID] = &board{s, s.due()}
	} else {
		delete(r.boards, g.ID)
	}
	if before == nil || !g.Open() || before.Game.Started() != g.Started() {
		r.stale.Players = append(r.stale.Players, g.Players()...)
		r.stale.Lobby = r.stale.Lobby || g.Terms.Live()
	}
	r.Audience.Show(s)
	if before != nil && !g.Open() && !g.Friendly() {
		select {
		case r.roundOver <- struct{}{}:
		default:
		}
	}
	if _, isProgram := s.Names.programs.Find(g.Place.Tournament, g.ToMove()); isProgram && g.Open() {
		r.computer.Wake()
	}
}

// InPlay returns the live games that are under way, the newest first.
func (r *Room) InPlay() (games []*Snapshot) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, id := range slices.Backward(slices.Sorted(maps.Keys(r.boards))) {
		if b := r.boards[id]; b.Game.Started() {
			games = append(games, b.Snapshot)
		}
	}
	return games
}
