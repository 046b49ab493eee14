package pages

import (
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/scene"
	"github.com/loatour/loatour/referee"
)

// start is a position that games begin from, as a page offers it in a list.
type start struct {
	Rules    referee.Rules
	position referee.Position
}

// boardsOf returns the default rules of a variant on each of its boards, the usual one first.
func boardsOf(v referee.Variant) []referee.Rules {
	usual := referee.DefaultRules()
	usual.Variant = v
	boards := []referee.Rules{usual}
	for size := referee.MinSize; size <= referee.MaxSize; size++ {
		other := usual
		if other.Size = size; other.Validate() == nil && other.Normalized() != usual {
			boards = append(boards, other)
		}
	}
	return boards
}

// mirrored returns the same start with the colours exchanged, if games may begin there too.
func (s start) mirrored() (start, bool) {
	exchanged, err := s.Rules.ParseFEN(strings.NewReplacer("L", "l", "l", "L").Replace(s.position.FEN()))
	return start{s.Rules, exchanged}, err == nil && s.Rules.IsStart(exchanged)
}

func (s start) isMirrored() bool { return s.position != s.Rules.Start() }

// Name stands for the start in addresses and data, as in "standard-10".
func (s start) Name() string {
	name := string(s.Rules.Variant)
	if size := s.Rules.Normalized().Size; size != 0 {
		name += "-" + strconv.Itoa(size)
	}
	if s.isMirrored() {
		name += "-mirrored"
	}
	return name
}

func (s start) Title() string {
	if s.isMirrored() {
		return s.Rules.Title() + ", mirrored"
	}
	return s.Rules.Title()
}

func (s start) Setup() string { return setupOf(s.Rules, s.position) }
func (s start) Scene() string { return toJSON(scene.OfPosition(s.position)) }

func (s start) replay() replay { return newReplay(referee.NewGame(s.position, s.Rules), 0, nil) }
