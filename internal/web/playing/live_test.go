package playing_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"

	"github.com/loatour/loatour/internal/browsertest"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/play"
)

var winForBlack = strings.Fields("g1-e3 h6xf8 e8-e5 a6xc8 d8-d6 c8xg8 b8-f4 a3xd6 f1-e2")

func TestTwoPlayLiveToAConnectionAndAFlagWhileAThirdWatches(t *testing.T) {
	h := newHall(t, "", "alder", "birch")
	alder, birch, watcher := h.member("alder", "lobby"), h.member("birch", "lobby"), h.stranger("lobby")
	alder.choose("against", "anybody")
	alder.choose("clock", `{"minutes":1,"increment_seconds":1}`)
	alder.choose("colour", "black")
	alder.Press("Seek a game")
	birch.UntilShown("you play White")
	birch.inspect("lobby", ".go button")
	birch.Press("Accept")
	alder.arrivesAt("play/1")
	birch.arrivesAt("play/1")

	birch.listen()
	alder.move(1, winForBlack[0])
	birch.Until("notes > 0")
	watcher.Press("Watch")
	birch.move(2, winForBlack[1])
	birch.seesPlies(2)
	birch.Move(winForBlack[3])
	birch.UntilShown("Premove: a6-c8")
	alder.move(3, winForBlack[2])
	for ply := 5; ply <= len(winForBlack); ply++ {
		[]visitor{birch, alder}[ply%2].move(ply, winForBlack[ply-1])
	}
	alder.UntilShown("You won by connection.")
	birch.UntilShown("You lost by connection.")
	watcher.UntilShown("alder won by connection.")
	h.wantMoves(1, winForBlack...)
	alder.Audit("a game that is won")

	alder.Press("Rematch")
	birch.Press("Accept rematch")
	alder.arrivesAt("play/2")
	birch.arrivesAt("play/2")
	watcher.Visit("play/2")
	birch.move(1, winForBlack[0])
	alder.move(2, winForBlack[1])
	watcher.seesPlies(2)
	for h.game(2).Open() {
		h.Pass(play.HeartbeatLife / 2) // a longer step would count as an outage
		time.Sleep(50 * time.Millisecond)
	}
	alder.UntilShown("You won on time.")
	birch.UntilShown("You lost on time.")
	watcher.UntilShown("alder won on time.")
	watcher.UntilShown("0:00.0")
}

// listen counts the notes that the page plays, in its variable notes.
func (v visitor) listen() {
	v.t.Helper()
	browsertest.Evaluate[bool](v.Tab, "window.notes = 0; OscillatorNode.prototype.start = () => notes++; OscillatorNode.prototype.stop = () => {}; true")
}

func TestADroppedConnectionResumesAtTheTruePosition(t *testing.T) {
	h := newHall(t, "", "alder", "birch")
	id, page := h.start(play.FriendlyTerms().WithLiveClock(10, 0))
	alder := h.member("alder", page)
	alder.Tolerate("ERR_INTERNET_DISCONNECTED")
	alder.move(1, winForBlack[0])
	alder.seesPlies(1)

	alder.setOffline(true)
	alder.UntilShown("The connection is lost")
	h.send("birch", id, winForBlack[1])
	alder.setOffline(false)
	alder.seesPlies(2)
	alder.UntilShown("Connected again")

	alder.setOffline(true)
	alder.move(3, winForBlack[2])
	alder.UntilShown("Sending " + winForBlack[2])
	alder.setOffline(false)
	alder.seesPlies(3)
	h.wantMoves(id, winForBlack[:3]...)
}

func (v visitor) setOffline(offline bool) {
	v.t.Helper()
	everything := []*network.Conditions{{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}}
	browsertest.Call(v.Tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: everything})
	browsertest.Call(v.Tab, network.OverrideNetworkState, network.OverrideNetworkStateParams{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1})
}

// send moves for a player who has no window.
func (h *hall) send(handle string, id int, move string) {
	h.t.Helper()
	_, err := games.As(h.Club, handle).Send(h.t.Context(), id, games.SentMove{Text: move, Ply: len(h.game(id).Moves) + 1, Arrived: h.Club.Now()})
	h.Must(err)
}

func TestALiveEventTakesItsPlayersToEachRound(t *testing.T) {
	h := newHall(t, "")
	h.Init(`
id: blitz
name: Example Blitz
clock: {minutes: 5}
entrants: [{handle: alder, name: Alder}, {handle: birch, name: Birch}, {handle: cedar, name: Cedar}, {handle: damson, name: Damson}]
`)
	alder := h.member("alder", "me")
	h.Pair("blitz")
	for round := 1; round <= 2; round++ {
		alder.UntilShown(fmt.Sprintf("Round %d, game", round))
		for id := 2*round - 1; id <= 2*round; id++ {
			if g := h.game(id); g.Has("alder") {
				alder.arrivesAt(fmt.Sprint("play/", id))
			}
		}
		for id := 2*round - 1; id <= 2*round; id++ {
			_, err := games.As(h.Club, h.game(id).Black).Resign(t.Context(), id)
			h.Must(err)
		}
	}
}
