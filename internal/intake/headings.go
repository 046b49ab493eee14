package intake

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/loatour/loatour/internal/base/text"
)

// role is what a column holds.
type role int

const (
	ignored role = iota
	fullName
	firstName
	middleName
	lastName
	handle
	email
	rating
	alias
	club // this and the next two are affiliations
	country
	categories
	partner // this and the next are read like affiliations
	partnerEmail
	roleCount
)

func (r role) String() string {
	return [...]string{"ignored", "name", "first name", "middle name", "last name", "handle", "email", "rating", "alias",
		"club", "country", "categories", "partner", "partner's email"}[r]
}

// fit says how surely a heading names its role. Of two columns for one role, the surer is taken.
type fit int

const (
	guessed   fit = iota + 1 // from the cells alone
	mentioned                // as in "Peak rating"
	likely                   // as in "Player"
	exact
)

type meaning struct {
	role role
	fit  fit
}

// The headings are in English, German, Dutch, French, Spanish, Portuguese, Italian, the
// Scandinavian languages, Polish, Czech, Russian, Chinese and Japanese.
var spellings = map[meaning]string{
	{fullName, exact}: "name, names, full name, real name, first and last name, first last name, name and surname, last first, " +
		"vor und nachname, vollständiger name, naam, volledige naam, nom, nom complet, nom et prénom, nom prénom, prénom nom, " +
		"nombre, nombre completo, nombre y apellidos, nome, nome completo, nome e cognome, namn, navn, imię i nazwisko, " +
		"jméno, имя, фио, 姓名, 名前, 氏名",
	{fullName, likely}: "player, players, entrant, entrants, participant, participants, competitor, member, person, attendee, who, " +
		"display name, spieler, spielername, teilnehmer, speler, deelnemer, joueur, jugador, jogador, giocatore, participante, " +
		"spelare, spiller, zawodnik, gracz, hráč, игрок, участник",
	{firstName, exact}: "first name, first, fname, given name, given names, given, forename, forenames, christian name, " +
		"vorname, voornaam, prénom, primeiro nome, förnamn, fornavn, imię, 名",
	{middleName, exact}: "middle name, middle names, middle initial, tussenvoegsel",
	{lastName, exact}: "last name, last, lname, surname, family name, family, nachname, familienname, achternaam, nom de famille, " +
		"apellido, apellidos, sobrenome, apelido, cognome, efternamn, efternavn, etternavn, nazwisko, příjmení, фамилия, 姓",
	{handle, exact}: "handle",
	{handle, likely}: "username, user, user id, login, nick, nickname, screen name, benutzername, spitzname, gebruikersnaam, " +
		"pseudo, identifiant, nom d'utilisateur, usuario, nombre de usuario, apodo, nome utente, логин",
	{email, exact}: "email, emails, mail, email address, mail address, email addr, email id, email adresse, mailadresse, emailadres, " +
		"mailadres, courriel, adresse email, adresse mail, adresse électronique, correo, correo electrónico, " +
		"dirección de correo electrónico, endereço de email, indirizzo email, epost, e-postadress, adres email, " +
		"почта, электронная почта, 邮箱, 电子邮件, メール, メールアドレス",
	{rating, exact}:  "rating, ratings, elo, elo rating, rtg, loa rating, wertung, wertungszahl, elozahl, dwz, рейтинг, 等级分, レーティング",
	{rating, likely}: "grade, strength, rated, glicko, spielstärke, classement, puntuación, punteggio",
	{alias, exact}:   "alias, public name, shown as",
}

var headings = sync.OnceValue(func() map[string]meaning {
	index := map[string]meaning{}
	for m, list := range spellings {
		for heading := range strings.SplitSeq(list, ",") {
			index[squeeze(heading)] = m
		}
	}
	return index
})

var (
	aside = text.Pattern(`\(.*?\)|\[.*?\]`)
	// A sign-up form asks "What is your full name?" for "name".
	fillers = strings.Fields("what whats is are your my please enter type the of a current preferred optional required if any known " +
		"you have one player players entrant entrants participant participants attendee member " +
		"dein deine ihr ihre je jouw uw votre ton tu su")
	mentions = map[string]role{"rating": rating, "elo": rating, "rtg": rating, "email": email, "mail": email, "handle": handle}
	// With one of these words, a heading is about something or somebody else.
	distractions = strings.Fields("date id change source type system site deviation group class band parent parents guardian " +
		"emergency confirm consent opt list may can do would how experience performance average opponent opponents " +
		"secondary alternate alternative backup other partner partners")
)

// meaningOf says what a heading names, if anything.
func meaningOf(heading string) meaning {
	const longestHeading = 200
	if len(heading) > longestHeading || anyAddress().MatchString(aside().ReplaceAllString(heading, "")) {
		return meaning{}
	}
	words := text.Words(aside().ReplaceAllString(heading, " "))
	kept := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return slices.Contains(fillers, w) })
	for _, key := range []string{squeeze(heading), reversed(text.Words(heading)), strings.Join(words, ""), strings.Join(kept, "")} {
		if m, ok := headings()[key]; ok {
			return m
		}
	}
	if !hasDistraction(words) {
		for _, w := range words {
			if r, ok := mentions[w]; ok {
				return meaning{r, mentioned}
			}
		}
	}
	return meaning{}
}

func hasDistraction(words []string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(distractions, w) })
}

// reversed turns "Name (First)" into the key of "First name".
func reversed(words []string) string {
	slices.Reverse(words)
	return strings.Join(words, "")
}

// roleOfKey says what a key of a YAML entrant names.
func roleOfKey(key string) role {
	return cmp.Or(headings()[squeeze(key)].role, affiliationHeadings()[squeeze(key)])
}
