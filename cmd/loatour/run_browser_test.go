package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/loatour/loatour/internal/browsertest"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

func TestABrowserPlaysAgainstAPlayerOnRealMailServers(t *testing.T) {
	t.Parallel()
	browsertest.Require(t)
	o := newOffice(t, mailtest.StartReal(t, seasonUsers...), duelSettings)
	settings, err := os.ReadFile(filepath.Join(o.dir, "club.yaml"))
	o.must(err)
	o.write("club.yaml", string(settings)+"web: {listen: 0}\n")
	alderMail, birch := o.correspondent("alder", phoneReply), o.correspondent("birch", phoneReply)
	daemon, _ := o.daemon()
	var root string
	o.await("the door to open", func() bool {
		root = regexp.MustCompile(`http://\S+/`).FindString(daemon.stderr.String())
		return root != ""
	})
	o.do("pair")

	// Alder follows the link in the game's letter, and signs in by another letter.
	alder := browsertest.Open(t, root)
	pathIn := func(under string) string {
		letter := alderMail.letterSaying(root + under)
		return regexp.MustCompile(regexp.QuoteMeta(root) + "(" + regexp.QuoteMeta(under) + `\S*)`).FindStringSubmatch(letter.FullText)[1]
	}
	alder.Visit(pathIn("play/"))
	alder.Press("Sign in to play")
	alder.Type("[name=address]", addressOf("alder")+kb.Enter)
	alder.Visit(pathIn("sign-in/"))
	alder.Press("Sign in")

	for i := 0; i < len(winForBlack); i += 2 {
		alder.Until(fmt.Sprintf(`document.title.startsWith("Your move") && document.querySelectorAll(".moves a").length === %d`, i))
		alder.Move(winForBlack[i])
		alder.Press("Confirm")
		if i+1 < len(winForBlack) {
			birch.reply(birch.letterSaying(winForBlack[i]), winForBlack[i+1])
		}
	}
	alder.UntilShown("You won by connection.")
	birch.letterSaying("connection")
	if g := o.games()[0]; g.Result != "black" || g.Plies != len(winForBlack) {
		t.Errorf("the game is %+v", g)
	}
}
