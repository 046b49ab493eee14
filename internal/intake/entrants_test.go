package intake

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/loatour/loatour/tournament"
)

func mustEntrants(t *testing.T, source string) List {
	t.Helper()
	list, err := Entrants("list", []byte(source))
	if err != nil {
		t.Errorf("%v\nin:\n%.500s", err, source)
	}
	return list
}

func checkForms(t *testing.T, want string, forms map[string]string) {
	t.Helper()
	for name, source := range forms {
		t.Run(name, func(t *testing.T) {
			if got := brief(mustEntrants(t, source).Rows); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

const twoEntrants = "/Red Oak/oak@example.org/1850 + /Érable Elm/elm@example.org/0"

var ratedForms = map[string]string{
	"plain":            "name,email,rating\nRed Oak,oak@example.org,1850\nÉrable Elm,elm@example.org,\n",
	"Excel in Germany": "sep=;\r\nName;Vorname;E-Mail-Adresse;DWZ\r\nOak;Red;oak@example.org;1850,0\r\nElm;\xc9rable;elm@example.org;-\r\n;;;\r\n",
	"French":           "Nom;Prénom;Courriel;Classement\nOak;Red;oak@example.org;1 850\nElm;Érable;elm@example.org;NC",
	"Spanish":          "Nombre,Apellidos,Correo electrónico,Elo\nRed,Oak,oak@example.org,1.850\nÉrable,Elm,elm@example.org,",
	"tabs":             "Elo\tLast Name\tClub\tFirst_Name\tE-mail\n1,850\tOak\t\tRed\toak@example.org\nunrated\tElm\tA, B\tÉrable\telm@example.org",
	"titles and totals": "Players,,\nContact:,td@example.org,\n\nName,Email,Rating\nRed Oak,oak@example.org,1850\n,,\nName,Email,Rating\n" +
		"Érable Elm,elm@example.org\n\nTotal,,1850\nExported on 1 October 2026\n* provisional",
	"sign-up form": "Timestamp,Username,What is your full name?,\"Current rating (if any)\",Club name,Parent's email,May we email you?,Comments\n" +
		"2026/09/01,oak@example.org,Red Oak,\"1,850\",North,p@example.org,Yes,\"two\nlines\"\n2026/09/02,elm@example.org,Érable Elm,n/a,South,,No,",
	"name and parts":  "Name,Surname,Mail,Rtg\nRed Oak,Oak,oak@example.org,1850\nÉrable,Elm,elm@example.org,0",
	"numbered":        "#,Player,Name,Rating,Peak rating,Contact\n1,1,Red Oak,1850,1900,oak@example.org\n2,2,Érable Elm,,1200,elm@example.org",
	"unknown heading": "Kilpailija,Email,Rating\nRed Oak,oak@example.org,1850\nÉrable Elm,elm@example.org,",
	"padded quotes":   "name , email , rating\n\"Red Oak\" , \"oak@example.org\" , \"1,850\"\n Érable Elm, elm@example.org, ",
	"unquoted comma":  "name,rating,email\nRed Oak,1,850,oak@example.org\nÉrable Elm,,elm@example.org",
	"guarded cells":   "name,email,rating\nRed Oak,mailto:oak@example.org,\"=\"\"1850\"\"\"\nÉrable Elm,<elm@example.org>,'-",
	"rows in quotes":  "\"name,email,rating\"\n\"Red Oak,oak@example.org,\"\"1,850\"\"\"\n\"Érable Elm,elm@example.org,\"",
	"address in name": "name;rating\nRed Oak <oak@example.org>;1850\nÉrable Elm <elm@example.org>;",
	"Markdown":        "| Name | Email | Rating |\n|---|---|--:|\n| Red Oak | oak@example.org | 1850 |\n| Érable Elm | elm@example.org | |",
	"aligned":         "Name        Email            Rating\nRed Oak     oak@example.org  1850\nÉrable Elm  elm@example.org",
	"no headings":     "1,Red Oak,oak@example.org,1850\n2,Érable Elm,elm@example.org,unrated",
	"unheaded parts":  "Red,Oak,oak@example.org,1850\nÉrable,Elm,elm@example.org,",
	"unheaded town":   "Red Oak;Leeds;oak@example.org;1850\nÉrable Elm;Paris;elm@example.org;",
	"unheaded codes":  "GM;Red Oak;ENG;oak@example.org;1850\n;Érable Elm;FRA;elm@example.org;",
	"title alone":     "Entrants\nRed Oak\t1850\toak@example.org\nÉrable Elm\t\telm@example.org",
	"unheaded remark": "name,email,rating\nRed Oak,oak@example.org,1850,paid\nÉrable Elm,elm@example.org",
	"anonymous form": "ID,Email,Name,Your name,Nickname,Your email,Other email,Elo\n1,anonymous,,Red Oak,Big Oak,oak@example.org,o@example.org,1850\n" +
		"2,anonymous,,Érable Elm,,elm@example.org",
	"whole mail":        "From: Ash <ash@example.org>\nSubject: The field\n\nRed Oak <oak@example.org> (1850)\nÉrable Elm <elm@example.org>\n-- \nAsh, ash@example.org",
	"YAML list":         "- name: Red Oak\n  email: oak@example.org\n  rating: 1850\n  club: North\n- {Name: Érable Elm, e-mail: elm@example.org}",
	"YAML settings":     "name: Cup\nentrants:\n\t- {name: Red Oak, email: oak@example.org, rating: 1,850}\n\t- Érable Elm <elm@example.org>",
	"YAML, other first": "- club: North\n  first name: Red\n  last name: Oak\n  elo: 1850\n  mail: oak@example.org\n- club: South\n  name: Érable Elm\n  mail: elm@example.org",
	"JSON":              `[{"handle": null, "name": "Red Oak", "email": "oak@example.org", "rating": 1850}, {"name": "\u00c9rable Elm", "email": "elm@example.org", "rating": null}]`,
	"pasted":            "Red Oak <oak@example.org> 1850\nÉrable Elm <elm@example.org>",
	"pasted with comma": "Red Oak <oak@example.org>, 1850\nÉrable Elm <elm@example.org>, unrated",
	"pasted in a mail":  "Hi all,\n\nThe field so far:\n1. Red Oak (1850) - oak@example.org\n2) Érable Elm (elm@example.org)\n\nAll the best\nAlder",
}

func TestEntrantsInEveryForm(t *testing.T) { checkForms(t, twoEntrants, ratedForms) }

func TestPastedAddresses(t *testing.T) {
	checkForms(t, "/Oak, Red/oak@example.org/0 + /Elm/elm@example.org/0", map[string]string{
		"lines":     "Oak, Red <oak@example.org>\nElm <elm@example.org>",
		"bullets":   "Entrants 2026\n- Oak, Red <oak@example.org>\n• Elm<elm@example.org>.",
		"To line":   `To: "Oak, Red" <oak@example.org>, Elm <elm@example.org>,`,
		"Outlook":   "'Oak, Red' <oak@example.org<mailto:oak@example.org>>; Elm [mailto:elm@example.org]",
		"wrapped":   "Oak, Red\n <oak@example.org>; Elm\n <elm@example.org>",
		"quoted":    "> “Oak, Red” <oak@example.org>\n> Elm: elm@example.org",
		"reversed":  "oak@example.org (Oak, Red)\nelm@example.org Elm",
		"commented": "Oak, Red <oak@example.org>\n# Ash <ash@example.org>\nElm <elm@example.org>",
	})
	checkForms(t, "/oak/oak@example.org/0 + /elm/elm@example.org/0", map[string]string{
		"bare":         "oak@example.org, elm@example.org",
		"bare lines":   "oak@example.org\nelm@example.org",
		"named itself": `"oak@example.org" <oak@example.org>; elm@example.org <elm@example.org>`,
	})
}

func TestNamesAlone(t *testing.T) {
	checkForms(t, "/Oak, Red//0 + /Elm Page//0", map[string]string{
		"lines":    "Oak, Red\nElm Page\n",
		"headed":   "Players\nName\nOak, Red\nElm Page\n",
		"quoted":   "name\n\"Oak, Red\"\nElm Page\n",
		"numbered": "1.Oak, Red\n2. Elm Page",
	})
}

func TestAwkwardValuesSurvive(t *testing.T) {
	got := brief(mustEntrants(t, "handle,name,rating\n007,Red \"Big\" Oak,\nno,Null,\n@na,=Sum,\nelm,,\nsum,Ash,1200\n,Ash List,").Rows)
	if want := `007/Red "Big" Oak//0 + no/Null//0 + na/=Sum//0 + elm/elm//0 + sum/Ash//1200 + /Ash List//0`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	got = brief(mustEntrants(t, "Oak 1850 <oak@example.org>\nElm 1850 elm@example.org\nPlayer 100").Rows)
	if want := "/Oak 1850/oak@example.org/0 + /Elm/elm@example.org/1850 + /Player 100//0"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAccountOfAList(t *testing.T) {
	list := mustEntrants(t, "Oak Cup\n\nSpieler,Verein,Stand\nRüster,Nord,1850\nTotal,,1850")
	if want := []string{`"Spieler": name`, `"Verein": club`, `"Stand": ignored`}; !slices.Equal(list.Columns, want) {
		t.Errorf("got %q", list.Columns)
	}
	if want := []Row{{Line: 4, Entrant: tournament.Entrant{Name: "Rüster", Club: "Nord"}}}; !slices.Equal(list.Rows, want) {
		t.Errorf("got %+v", list.Rows)
	}
	wantNote(t, list.Notes, `list:1: "Oak Cup" is not taken`)
	wantNote(t, list.Notes, `list:5: "Total, 1850" is not taken`)
	wantNote(t, list.Notes, `"Stand" is ignored; head it "rating"`)
	wantNote(t, mustEntrants(t, "name\nR\x81ster").Notes, `list:2: read as DOS code page 850, which gives "Rüster"`)
	wantNote(t, mustEntrants(t, "name,rating\nOak,1850\n\nReserves\nElm,1200").Notes, `list:4: "Reserves" is alone in its row`)
	wantNote(t, mustEntrants(t, "Nimi,Posti\nOak,oak@example.org\nElm,elm@example.org").Notes, `"Nimi, Posti" is taken for the headings`)
	wantNote(t, mustEntrants(t, "Oak <oak@example.org>\nElm").Notes, `list:2: "Elm" is taken for an entrant without an address`)
}

func TestRatingStated(t *testing.T) {
	var got []bool
	for _, row := range mustEntrants(t, "name,rating\nOak,1850\nElm,unrated\nAsh,").Rows {
		got = append(got, row.RatingStated)
	}
	if !slices.Equal(got, []bool{true, true, false}) {
		t.Errorf("got %v", got)
	}
}

func TestNameless(t *testing.T) {
	list := mustEntrants(t, "handle,name,email\noak,,\n,elm@example.org,elm@example.org\nash,,\nash,Red Ash,")
	if got, want := brief(list.Rows), "oak/oak//0 + /elm/elm@example.org/0 + ash/Red Ash//0"; got != want {
		t.Fatalf("got  %s\nwant %s", got, want)
	}
	if !list.Rows[0].Nameless || !list.Rows[1].Nameless || list.Rows[2].Nameless {
		t.Errorf("got %+v", list.Rows)
	}
	wantNote(t, list.Notes, `list:2: no name is given, so a new player is called "oak"`)
}

func TestRepeats(t *testing.T) {
	list := mustEntrants(t, "name,email,rating\nRed Oak,oak@example.org,1800\nElm,,\nred oak,OAK@example.org,1850\nElm,,\nRed Oak,oak@example.org,\nRed Oak,other@example.org,")
	if got, want := brief(list.Rows), "/Red Oak/oak@example.org/1850 + /Elm//0 + /Red Oak/other@example.org/0"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	wantNote(t, list.Notes, `list:4: "red oak" is also on line 2, and is entered once`)
	wantNote(t, list.Notes, "taken for two players")
}

func TestUnheadedHandles(t *testing.T) {
	checkForms(t, "oak/Oak/oak@example.org/0", map[string]string{
		"first": "oak,Oak,oak@example.org", "last": "Oak\toak@example.org\toak",
	})
}

func TestCommasWithinPastedNames(t *testing.T) {
	for source, want := range map[string]int{
		`Oak, Red <oak@example.org>, Elm, Wych <elm@example.org>`:  2,
		`Oak, Red <oak@example.org>; Elm <elm@example.org>`:        2,
		`"Oak, Red" <oak@example.org>, Elm, Jr. <elm@example.org>`: 2,
		`Oak (Leeds, UK) <oak@example.org>, Elm <elm@example.org>`: 2,
	} {
		if rows := mustEntrants(t, source).Rows; len(rows) != want {
			t.Errorf("%s gives %s", source, brief(rows))
		}
	}
}

func TestEntrantFaults(t *testing.T) {
	for source, wants := range map[string][]string{
		"name,email,rating,handle\nOak,oak@,1850\nElm,,\n,ash@example.org,high\nFir,,,a b": {
			`list:2: "oak@" is not an email`, "list:4: the name is missing", `list:4: "high" is not a rating`, `list:5: "a b" cannot be a handle`},
		"name,email\nOak,a@example.org\nElm,A@example.org":                             {`list:3: "Elm" has the address a@example.org, but so has "Oak" on line 2`},
		"handle,email\noak,a@example.org\nOAK,b@example.org":                           {"list:3: \"OAK\" has the handle oak"},
		"name,rating\nOak,1850\nOak,1200":                                              {"one player or two"},
		"name,rating\nOak, Red,1850":                                                   {"list:2: the row has 3 cells"},
		"name,rating\n\"Oak,1850\nElm,1200":                                            {"list:2: a quotation mark is not closed"},
		"name,rating\n\"Oak,1850\nElm,1200\nAsh\",900":                                 {"list:2:"},
		"name,email\nOak;oak@example.org":                                              {"holds an email address"},
		"name,rating,elo\nOak,1850,1200":                                               {`both "rating" and "elo" could be the rating`},
		"Oak,North,oak@example.org\nElm,South,elm@example.org":                         {"whether column 1 or column 2 holds the names"},
		"email,rating\noak@example.org,1850":                                           {"no column holds the names"},
		"club,email,rating\nNorth,oak@example.org,1850":                                {"no column holds the names"},
		"name,rating\nOak;1850":                                                        {"runs on into a rating"},
		"Oak <oak@example.org":                                                         {"lacks one of its brackets"},
		"name,email\nOak,oak@example.org\nname,rating,email\nElm,1850,elm@example.org": {"list:3:", "list:4:"},
		"Ash <ash@example.org>, Red Oak, Elm <elm@example.org>":                        {`"Red Oak, Elm" could be one name, or several`},
		"Red Oak, Elm <elm@example.org>, Ash <ash@example.org>":                        {`"Red Oak, Elm" could be one name, or several`},
		"Red Oak; Elm <elm@example.org>":                                               {"could be one name, or several"},
		"Ash, Oak, Elm <elm@example.org>":                                              {"could be one name, or several"},
		"Oak, Elm, Ash":                                                                {"not one name"},
		"Oak <oak@example.org> paid":                                                   {`"paid" follows the address`},
		"Oak <oak@example>\nElm <elm at example.org>":                                  {"list:1:", "list:2:"},
		"[Event \"Cup\"]\n\n1. b1-b3 h2-f2 2. c1-c3":                                   {"list:3:"},
		"- name: Oak\n  ratng: 1850":                                                   {`did you mean "rating"?`},
		"- {name: Oak, Red}":                                                           {"a comma ends a value"},
		"name: Cup\nsystem: swiss":                                                     {"no list of entrants"},
		"name\n\xc1\xe5\xf0\xb8\xe7\xe0":                                               {"list:2: this is not UTF-8"},
		"name,email\n":                                                                 {"no entrants"},
		"":                                                                             {"no entrants"},
		"\xd0\xcf\x11\xe0\xa1\xb1":                                                     {".xls"},
		"<html><table>":                                                                {"web page"},
		"name,email\nOak," + strings.Repeat("a,", maxColumns):                          {"more than 500 columns"},
		"name,email\nOak," + strings.Repeat(",", 20_000):                               {"more than 500 columns"},
		"name,email\n" + strings.Repeat("Oak,oak@example.org\n", 2e+4):                 {"limit of 9,999"},
	} {
		list, err := Entrants("list", []byte(source))
		wantFaults(t, err, wants...)
		if list.Rows != nil {
			t.Errorf("got the rows %s beside an error", brief(list.Rows))
		}
	}
}

func longList(head, format string, n int) string {
	var b strings.Builder
	b.WriteString(head)
	for i := range n {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

func TestEntrantLimit(t *testing.T) {
	for head, format := range map[string]string{
		"name,email\n": "Oak %d,oak%[1]d@example.org\n",
		"entrants:\n":  "- {name: Oak %d}\n",
		"To:":          "Oak <oak%d@example.org>, ",
	} {
		if got := len(mustEntrants(t, longList(head, format, tournament.MaxEntrants)).Rows); got != tournament.MaxEntrants {
			t.Errorf("%q: got %d rows", head, got)
		}
		_, err := Entrants("list", []byte(longList(head, format, tournament.MaxEntrants+1)))
		wantFaults(t, err, "limit of 9,999")
	}
}

func BenchmarkEntrants(b *testing.B) {
	data := []byte(longList("name,email,rating\n", "Oak %d,oak%[1]d@example.org,1850\n", tournament.MaxEntrants))
	for b.Loop() {
		if _, err := Entrants("list", data); err != nil {
			b.Fatal(err)
		}
	}
}

func TestARowWithoutLettersIsNoted(t *testing.T) {
	for _, name := range []string{"🌲", "???", "-", "---"} {
		for _, form := range []string{"name,rating\nOak,1850\n%s,\nElm,1700", "name\nOak\n%s\nElm", "Oak\nElm\n%s"} {
			list := mustEntrants(t, fmt.Sprintf(form, name))
			wantNote(t, list.Notes, fmt.Sprintf("list:3: %q is not taken for an entrant", name))
			if len(list.Rows) != 2 {
				t.Errorf("beside %q, got %s", name, brief(list.Rows))
			}
		}
	}
	for _, source := range []string{"| Name | Rating |\n|---|--:|\n| Oak | 1850 |", "> Oak\n>\n> Elm"} {
		if notes := mustEntrants(t, source).Notes; len(notes) > 0 {
			t.Errorf("%q gives the notes %q", source, notes)
		}
	}
}
