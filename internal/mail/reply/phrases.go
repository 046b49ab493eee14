package reply

import (
	"regexp"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// What mail programs write above a quotation, in the languages that players use.
var (
	// "On 1 Oct 2026, Alder wrote:", in its parts.
	attributionOpening = phrases(`^(`, `) `,
		`on|at|am|le|el|il|em|op|den|på|w dniu|dnia|dne|dňa|în|pe|στις|la data|in data|pada|vào|在|בתאריך|في`)
	attributionVerb = phrases(`(?:^|[^\pL])(?:`, `)(?:[^\pL]|$)|写道|寫道|書きました|のメール|のメッセージ|작성|เขียนว่า`,
		`wrote|writes|quoting|schrieb|schreibt|zitat|écrit|escribió|escribiu|escriure|scritto|escreveu|schreef`,
		`geschreven|skrev|skrifaði|kirjoitti|kirjutas|napisał|napisała|pisze|napsal|napísal|napisao|írta|scris|yazdı`,
		`έγραψε|написал|написала|написа|пишет|пише|rašė|rakstīja|menulis|viết|כתב|كتب`)
	dateOrAddress = text.Pattern(`\d[:.]\d\d|\b(?:19|20)\d\d|\d/\d\d?/\d|\S@\S`)
	fullDate      = text.Pattern(`\b20\d\d|\d[/.]\d\d?[/.]\d\d`)
	// The end of a line in which an introduction has begun to give an address.
	opensAddress = text.Pattern(`<$|^In (?:message|article) <`)
	timeOfDay    = text.Pattern(`\d:\d\d|\bklo?\.? \d`)

	originalMark = phrases(`^>>> .{6,120} >>>$|^original message$|^\*?`+dashes+`{2,} ?(`, `) ?(?:`+dashes+`{2}|$)`, originalWords, `on .{6,120} wrote`)
	forwardMark  = phrases(`^(?:`+dashes+`{2,} ?)?(`, `) ?(?:`+dashes+`{2}|:$)`,
		`(begin )?forwarded message( from .*)?|(anfang der )?weitergeleiteten? nachricht`,
		`(début du )?message (transféré|réexpédié)|(inicio del )?mensaje reenviado|(inizio )?messaggio inoltrato`,
		`(início da )?mensagem (re)?encaminhada|(begin )?doorgestuurd bericht|vidarebefordrat (meddelande|mejl)`,
		`videresendt (meddelelse|melding|mail)|wiadomość przekazana( dalej)?|пересылаемое сообщение`,
		`转发的?邮件|転送されたメッセージ`)
	// A rule, which may have a title in it.
	ruledLine = text.Pattern(`^(?:(?:` + dashes + `|[*~#\x{2500}-\x{25c7}★☆]){3,}|\+{5,}|\.{14,}|` +
		dashes + `{4,} ?\pL[\pL\pM '’-]{1,40} ?` + dashes + `{4,})$`)

	// The copy of a header with which Outlook and its kin begin a quotation.
	fromLabel   = phrases(`^\*?(`, `) ?[:：]`, fromWords)
	headerLabel = phrases(`^\*?(`, `) ?[:：]`,
		`sent|date|to|cc|subject|gesendet|datum|an|betreff|envoyé|à|objet|enviad[oa]( el| em)?|fecha|para|asunto`,
		`assunto|inviato|data|a|oggetto|verzonden|aan|onderwerp|skickat|till|ämne|sendt|til|emne|wysłano|do|temat`,
		`odesláno|komu|předmět|lähetetty|vastaanottaja|aihe|отправлено|дата|кому|тема|发送时间|收件人|主题`,
		`送信日時|宛先|件名|받는 ?사람|제목`)
	anyLabel = text.Pattern(`^\*?\pL[\pL\pM -]{0,20}[:：]\*?`)

	// Some programs lose the line break between the sender's last word and their own first.
	gluedOn = text.Pattern(`([^\s>|*\p{Pd}_=]) *(` + dashes + `{4,} ?(?i:` + originalWords + `)|_{20,}|Sent from (?:my|Yahoo|Samsung) |` +
		`(?:From|Von|Van|De) ?: [^\n:@]{1,80}@|(?:On|Am|Le|El|Op) [^\n:]{0,30}\b20\d\d\b[^\n:]{0,12}\d:\d\d[^\n@]{0,80}@)`)
	gluedMove = text.Pattern(`^(.{0,20}?\d)\p{Lu}\p{Ll}`)
	pgpArmour = text.Pattern(`(?m)^-----BEGIN PGP SIGNED MESSAGE-----\n(?:\w+: .*\n)*|^- |^-----BEGIN PGP SIGNATURE-----(?s:.*)`)
)

const (
	dashes        = `[\p{Pd}_=─━]`
	fromWords     = `from|von|de|da|van|från|fra|od|lähettäjä|feladó|kimden|από|от|від|发件人|寄件者|差出人|보낸 ?사람`
	originalWords = `original( message| e-?mail)?|reply message|replied message|ursprüngliche nachricht|original-?nachricht|` +
		`message d['’]origine|message original|mensaje original|messaggio originale|mensagem original|` +
		`oorspronkelijk bericht|origineel bericht|ursprungligt meddelande|originalmeddelande|oprindelig (meddelelse|besked)|` +
		`opprinnelig melding|alkuperäinen viesti|oryginalna wiadomość|wiadomość oryginalna|původní (zpráva|e-mail)|` +
		`eredeti üzenet|исходное сообщение|原始邮件|原始郵件|回复的原邮件|元のメッセージ|원본 메[일시]지?`
)

// What stands at the end of a person's words.
var (
	signatureMark = text.Pattern(`^(?:--|—|__)$`) // RFC 3676, section 4.3, and what editors make of it
	closing       = phrases(`^(?:(?:`, `)[,.]?(?: ?[/|] ?|$))+$`, closings)
	// A closing with the name after it, or the mark that some put before their name.
	leadingClosing = phrases(`^(?:(?:`, `)[,.]? )?[-–—~/*_ ]*`, closings)
	nameSeparator  = text.Pattern(` ?[|,•·(] ?| [-–—/] `)
	fullName       = text.Pattern(`^\*?\p{Lu}[\p{Ll}.]*(?:[ -]\p{Lu}[\p{Ll}.]+){1,3}\*?$`)
	phoneNumber    = text.Pattern(`(?:^|[^\w/=#])\+?\(?\d{1,4}(?:\)?[ .-]\(?\d{1,8}){1,5}`)
	spoken         = text.Pattern(`\b(?:me|my|My|I|is)\b`)
	dates          = text.Pattern(`\b20\d\d\b|\.\d+-\d+\.`)
	salutation     = text.Pattern(`^[^\s,]+(?: [^\s,]+){0,2},$`) // a closing in any language
	postscript     = text.Pattern(`^(?i:p\.? ?s)\b`)
	contactDetail  = phrases(`(?:`, `)`,
		`(?:^\*?|[|,•·] )(?:[tmpfdo]|tel|tél|tlf|tel[eé]f\pL+|téléphone|phone|ph|mob|mobile?|móvil|cell|fax|office|direct|work|тел)[.:：* ]+[+(\d][\d ()./-]{6,}`,
		`(?:^|[|•·] )(?:\+\d|\(\d{3}\))[\d ()./-]{7,}(?:$|[|•·<])|^\d{3}[-.]\d{3}[-.]\d{4}$`,
		`^\*?(?:e|w|web|website):\*? \S+[@.]\S+$|^www\.\S+$`)

	phoneSignature = phrases(`^[(<\[* -]*(`, `)[.)>\]*]*$`,
		`sent (securely )?(from|via|with|using|by) (my |the |a )?.{0,30}(`+devices+`).{0,70}`,
		`sent from my .{2,60}|get mailbird|sender notified by|mailtrack|get the .{2,20} app: \S+`,
		`(get|download|obtenir|télécharger|obtener|obter|baixar|scarica|hämta|hent|pobierz|скачайте) (o )?\[?(outlook|bluemail|typeapp) \pL+ (ios|android|mac).*`,
		`outlook (für|voor) (ios|android) \pL+|yahoo mail: .{5,60}`,
		`(von (meinem|outlook|samsung)|gesendet (von|mit|über)|diese nachricht wurde von meinem) .{0,30}(`+devices+`).{0,70}`,
		`(envoyé (de|depuis|avec|à partir de)|enviado (desde|d[oe]|con|a partir)|inviato (da|dal|con)|verstuurd (vanaf|met)|verzonden (vanaf|met|vanuit)`+
			`|skickat från|sendt fra|lähetetty|wysłane z|odesláno z|отправлено (с|из)) .{0,30}(`+devices+`).{0,70}`,
		`(发自我的|從我的|获取 ?outlook) ?.{2,20}|.{2,20}から送信|나의 .{2,20}에서 보냄`)
	// The same in any language, if it stands alone at the end: a few words around a brand.
	namesDevice = text.Pattern(`^(?:Sent|Secured|Powered) (?:from|via|with|by) |^(?:[^\s,.!?]+ ){0,4}(?:i[Pp]hon|Iphone|iPad|Android|Galaxy|BlackBerry|Outlook|Huawei|Xperia)[^\s,.!?]*(?: [^\s,.!?]+){0,3}$`)

	// What a conversion from HTML leaves among the words, and the tag that gateways put before them.
	decoration = text.Pattern(`<(?:mailto|tel):[^<>]*>|\[(?:image|cid):[^\[\]]*\]|` +
		`^\W{0,3}\[(?i:ext|extern|external|externe)\]\W{0,3}|^[\[<(](?:snip|\.\.\.|…)[\]>)]$|^ᐧ$|^\[Message clipped\].*`)
	linkTarget = text.Pattern(` ?[<(\[](?:https?|mailto):[^\s<>]*[>)\]]`)
	webAddress = text.Pattern(`https?://|www\.`)
)

const (
	devices = `phone|ipad|android|galaxy|samsung|huawei|xiaomi|xperia|pixel|blackberry|mobil|móvil|celular|tablet` +
		`|outlook|mail|aol|windows|device|app|spark|superhuman|tuta|nine|boxer|почты`
	closings = `((with )?(kind|kindest|best|warm|warmest|many) )?(regards|wishes)|thanks( (and|&) (best )?regards)?|many thanks|thank you` +
		`|best|all the best|cheers|br|(yours )?(sincerely|faithfully|truly)|yours|respectfully` +
		`|(mit )?(freundlichen?|besten?|viele|liebe|schöne|herzliche) grü(ß|ss)en?|gruß|gruss|mfg|lg|vg` +
		`|(bien )?cordialement|bien à vous|amicalement|(un )?saludos?( cordiales)?|atentamente|(cordiali|distinti) saluti|saluti` +
		`|atenciosamente|cumprimentos|(met )?(vriendelijke )?groet(en)?|(med )?(vänliga?|venlig|vennlig) (hälsning(ar)?|hilsen)|mvh` +
		`|(ystävällisin )?terveisin|pozdrawiam|z poważaniem|s pozdravem|с уважением`
)

// The vocabulary of gateways' notices.
var (
	noticeTopic = phrases(`(?:`, `)`,
		`\b[eé][xs]tern|\bekstern|extérieur|(from|originated) outside|outside (of )?(the|your|our) (org|comp|univ|netw|inst|firm)`,
		`außerhalb|van buiten|fuera de (la|su) org|fora da org|utanför (org|kommun)|внешн|外部`,
		`phishing|hameçonnage|untrusted|unverified sender|\b(trust|recogni[sz]e|know) the sender`,
		`confiden[tcz]i(al|el)|vertraulich|vertrouwelijk|riservat[eo]|poufn|конфиденциальн|privilege|důvěrn|disclaimer`,
		`intended (solely |only )?(for|recipient)|addressee|geadresseerde|esclusivamente al|in error|unauthori[sz]ed|irrtümlich|par erreur|por error`,
		`prohibited|proprietary|liabilit|public records?|personal data|personuppgift|persoonsgegevens|personenbezogen|privacy|(views|opinions) (expressed|presented)`,
		`viruses|virus[- ]?free|anti-?virus|virenfrei|auf viren|scanned (by|for)|sent securely|removed \d+ tracker`,
		`before printing|avant d.imprimer|antes de imprimir|ausdrucken|to unsubscribe|mailing list|(not|never|before you) click`)
	noticeWord = phrases(`(?:`, `)`,
		`mail|message|messaggio|mensa[jg]e|sender|\blinks?\b|attachment|recipient|communication|\bcaution\b|\bwarning\b|\bnotice\b|help ?desk`,
		`information|\bcompany\b|\bauthor\b|password|security|internet|https?:|e-?post|sähköposti`,
		`nachricht|absender|anhänge|empfänger|courriel|expéditeur|destinata|\bliens\b|correo|remitente|mittente|bericht|afzender`,
		`meddeland|avsändare|wiadomoś|письмо|сообщени|メール|邮件`)
	// Those that are worded alike everywhere.
	stockNotice = phrases(`(?:`, `)`,
		`don['’]t often get email from|learn why this is important|aka\.ms/LearnAboutSenderIdentification`,
		`virus-free\.|www\.(avast|avg)\.com|consider the environment|registered (in england|office|number)|sitz der gesellschaft`,
		`^\W*((external|internal|official|sensitive|unclassified|confidential|use only|restricted|classified as|for|general|business|c\d)\W*)+$`,
		`report (suspicious|spam)$|^\W*(please )?(type your )?reply above this line`,
		`^(sensitivity|(\pL+ )?classification): |^(links|references):$|^follow us on `)
	// How a banner asks for attention, in any language: with a sign, a label, or brackets.
	alarm = text.Pattern(`^\W*(?:⚠|\p{Lu}[\pL ]{3,20}[:：] [^:]*[.!]$)`)
	badge = text.Pattern(`^\[[^"\[\]]+\]$`)
	// No gateway speaks of itself like this.
	firstPerson = text.Pattern(`\bI\b|(?i:\b(?:my|sorry|ich|meine?n?|j['’]ai|je suis)\b)`)
)

// phrases compiles alternatives that match in any letter case.
func phrases(before, after string, alternatives ...string) func() *regexp.Regexp {
	return text.Pattern(`(?i)` + before + strings.Join(alternatives, "|") + after)
}
