package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/web/webtest"
)

// untilRefused returns how many requests succeed before one is refused as too many.
func untilRefused(t *testing.T, request func(n int) webtest.Answer) (n int) {
	t.Helper()
	for ; n < 1000; n++ {
		if a := request(n); a.Status >= http.StatusBadRequest {
			a.Want(http.StatusTooManyRequests, `"code":"too-many"`)
			return n
		}
	}
	t.Fatal("there is no limit")
	return n
}

func TestChatIsLimitedForEachPerson(t *testing.T) {
	f := open(t)
	path := f.start(blitz)
	f.alder.Post(path+"/chat", fmt.Sprintf(`{"message": %q}`, strings.Repeat("é", 501))).Want(http.StatusUnprocessableEntity, "500 characters")
	say := func(int) webtest.Answer { return f.alder.Post(path+"/chat", `{"message": "Hello."}`) }
	if n := untilRefused(t, say); n < 20 || n > 30 {
		t.Errorf("alder could say %d things", n)
	}
	f.birch.Post(path+"/chat", `{"message": "Hush."}`).Want(http.StatusOK)
	f.alder.Post(path+"/moves", moveAt(1, "d1-b3")).Want(http.StatusOK)
}

func TestChatThatCostsLettersHasTheDailyLimitOfMail(t *testing.T) {
	f := open(t)
	path := f.start(byDays)
	for range games.MaxDailyMessages {
		f.must(games.As(f.Club, "alder").Say(t.Context(), 1, "Hello."))
	}
	f.alder.Post(path+"/chat", `{"message": "Hello."}`).Want(http.StatusTooManyRequests, "in a day")
}

func TestSeeksAndComputerGamesAreLimited(t *testing.T) {
	f := open(t)
	seek := func(n int) webtest.Answer { return f.alder.Post("/api/seeks", fmt.Sprintf(`{"days": %d}`, n+1)) }
	if n := untilRefused(t, seek); n != games.MaxOpenChallenges {
		t.Errorf("alder has %d seeks", n)
	}
	play := func(int) webtest.Answer { return f.alder.Post("/api/games", `{"level": 1}`) }
	if n := untilRefused(t, play); n != games.MaxComputerGames {
		t.Errorf("alder has %d games against the computer", n)
	}
}

func TestAnAddressSharesOneAllowance(t *testing.T) {
	f := open(t)
	var member *webtest.Visitor
	play := func(n int) webtest.Answer {
		if n%games.MaxComputerGames == 0 {
			handle := fmt.Sprint("member", n)
			f.AddMembers(handle)
			member = f.program(handle)
			member.Header.Set("X-Forwarded-For", "192.0.2.1")
		}
		return member.Post("/api/games", `{"level": 1}`)
	}
	if n := untilRefused(t, play); n < 100 || n > 105 {
		t.Errorf("the address started %d games", n)
	}
	f.alder.Header.Set("X-Forwarded-For", "192.0.2.2")
	f.alder.Post("/api/games", `{"level": 1}`).Want(http.StatusCreated)
}

func TestStreamsAreLimited(t *testing.T) {
	f := open(t)
	path := f.start(blitz)
	for range 16 {
		listen[game](f, f.alder, path)
	}
	if a := f.alder.Get(path + "/events").Want(http.StatusTooManyRequests); a.Header.Get("Retry-After") == "" {
		t.Error("the refusal does not say when to try again")
	}
	f.stranger.Header.Set("X-Forwarded-For", "192.0.2.1")
	for range 500 {
		listen[game](f, f.stranger, path)
	}
	f.stranger.Get(path + "/events").Want(http.StatusTooManyRequests)
	f.birch.Get(path + "/events").Want(http.StatusOK)
}
