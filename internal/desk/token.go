package desk

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// A token is one word, which few mail programs break across lines. Its first letters are random,
// and the rest sign them together with the gist of its letter: see restore.go.
const (
	tokenPrefix  = "loa"
	tokenLength  = 26 // letters of base 32, and so 130 bits
	randomLength = 8
	tokenShape   = tokenPrefix + `[a-z2-7]{26}`
	tokenLabel   = "Your private reference: "

	mostTokens = 50 // that are looked up for each field of a message
)

var (
	tokenPattern = text.Pattern(`(?i)` + tokenShape)
	tokenWord    = text.Pattern(`(?i)(` + tokenLabel + `)?\S*` + tokenShape + `\S*`)
	// A token that was wrapped, with the margin of a quotation in the gap.
	brokenToken = text.Pattern(`(?i)\b` + tokenPrefix + `(?:(?: *\n[ >|\n]*)?[a-z2-7]){26}`)
)

func newToken(key []byte, gist string) string {
	return signedToken(key, gist, strings.ToLower(rand.Text()[:randomLength]))
}

func signedToken(key []byte, gist, random string) string {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(random + gist))
	return tokenPrefix + random + strings.ToLower(base32.StdEncoding.EncodeToString(mac.Sum(nil))[:tokenLength-randomLength])
}

// isTokenFor reports whether we made a token for a letter with this gist.
func isTokenFor(token string, key []byte, gist string) bool {
	return gist != "" && hmac.Equal([]byte(token), []byte(signedToken(key, gist, token[len(tokenPrefix):][:randomLength])))
}

func tokensIn(s string) []string {
	const searched = 512 << 10 // bytes: more than the reader takes
	s = s[:min(len(s), searched)]
	tokens := tokenPattern().FindAllString(s, mostTokens)
	for _, broken := range brokenToken().FindAllString(s, mostTokens) {
		if strings.Contains(broken, "\n") {
			tokens = append(tokens, strings.Join(text.Words(broken), ""))
		}
	}
	for i, token := range tokens {
		tokens[i] = strings.ToLower(token)
	}
	return tokens
}

// withoutTokens removes whatever looks like a token, whoever it belongs to.
func withoutTokens(s string) string { return tokenWord().ReplaceAllString(s, "") }
