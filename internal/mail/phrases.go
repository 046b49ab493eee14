package mail

import (
	"regexp"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// What mail programs and servers write by themselves, in the languages that players use.
var (
	// "On 1 Oct 2026, Alder wrote:", in its parts.
	attributionOpening = phrases(`^(`, `) `,
		`on|at|am|le|el|il|em|op|den|på|w dniu|dne|dňa|în|στις|la data|在`)
	attributionVerb = phrases(`(?:^|[^\pL])(`, `)(?:[^\pL]|$)`,
		`wrote|writes|schrieb|schreibt|écrit|escribió|escribiu|escriure|scritto|escreveu|schreef`,
		`geschreven|skrev|skrifaði|kirjoitti|napisał|pisze|napsal|napísal|írta|scris|yazdı|έγραψε`,
		`написал|написала|пишет|пише|写道|寫道|書きました|のメール|작성|כתב`)
	dateOrAddress = text.Pattern(`\d[:.]\d\d|\b(?:19|20)\d\d|\d/\d\d?/\d|\S@\S`)
	timeOfDay     = text.Pattern(`\d:\d\d`)

	originalMark = phrases(`^[-_=—]{2,} ?(`, `) ?(?:[-_=—]{2}|$)`,
		`original( message| e-?mail)?|reply message|replied message|ursprüngliche nachricht|original-?nachricht`,
		`message d['’]origine|message original|mensaje original|messaggio originale|mensagem original`,
		`oorspronkelijk bericht|origineel bericht|ursprungligt meddelande|originalmeddelande|oprindelig meddelelse`,
		`opprinnelig melding|alkuperäinen viesti|oryginalna wiadomość|wiadomość oryginalna|původní (zpráva|e-mail)`,
		`eredeti üzenet|исходное сообщение|原始邮件|原始郵件|元のメッセージ|원본 메[일시]지?|on .{6,120} wrote`)
	forwardMark = phrases(`^(?:[-_=—]{2,} ?)?(`, `) ?(?:[-_=—]{2}|:$)`,
		`(begin )?forwarded message( from .*)?|(anfang der )?weitergeleiteten? nachricht`,
		`(début du )?message (transféré|réexpédié)|(inicio del )?mensaje reenviado|(inizio )?messaggio inoltrato`,
		`(início da )?mensagem (re)?encaminhada|(begin )?doorgestuurd bericht|vidarebefordrat (meddelande|mejl)`,
		`videresendt (meddelelse|melding|mail)|wiadomość przekazana( dalej)?|пересылаемое сообщение`,
		`转发的?邮件|転送されたメッセージ`)

	// The copy of a header with which Outlook and its kin begin a quotation.
	fromLabel = phrases(`^\*?(`, `) ?[:：]`,
		`from|von|de|da|van|från|fra|od|lähettäjä|feladó|kimden|από|от|від|发件人|寄件者|差出人|보낸 ?사람`)
	headerLabel = phrases(`^\*?(`, `) ?[:：]`,
		`sent|date|to|cc|subject|gesendet|datum|an|betreff|envoyé|à|objet|enviad[oa]( el| em)?|fecha|para|asunto`,
		`assunto|inviato|data|a|oggetto|verzonden|aan|onderwerp|skickat|till|ämne|sendt|til|emne|wysłano|do|temat`,
		`odesláno|komu|předmět|lähetetty|vastaanottaja|aihe|отправлено|дата|кому|тема|发送时间|收件人|主题`,
		`送信日時|宛先|件名|받는 ?사람|제목`)
	anyLabel  = text.Pattern(`^\*?\pL[\pL\pM ]{0,20}[:：]`)
	ruledLine = text.Pattern(`^[-_=—]{8,}$`)

	phoneSignature = phrases(`^(`, `)\.?$`,
		`sent (from|via|with|using) (my |the |a )?.{0,30}(`+devices+`).{0,70}`,
		`(get|download|obtenir|télécharger|obtener|obter|scarica) (outlook|bluemail|typeapp) \pL+ (ios|android).*`,
		`(von meinem|gesendet (von|mit)|diese nachricht wurde von meinem) .{0,30}(`+devices+`).{0,70}`,
		`(envoyé (de|depuis|à partir de)|enviado (desde|d[oe]|a partir)|inviato da|verstuurd vanaf|verzonden (vanaf|met|vanuit)`+
			`|skickat från|sendt fra|lähetetty|wysłane z|odesláno z|отправлено (с|из)) .{0,30}(`+devices+`).{0,70}`,
		`(发自我的|從我的) ?.{2,20}|.{2,20}から送信|나의 .{2,20}에서 보냄`)

	signedOpening = text.Pattern(`^(-----BEGIN PGP SIGNED MESSAGE-----|Hash: SHA\d+)$`)
	// Samsung's program runs its signature on from the last word.
	runOnSignature = text.Pattern(`(\S)Sent from my (?:Galaxy|Samsung .*)$`)

	autoReplySubject = phrases(`(?:^|[(\[])(?:`, `)`,
		`auto(matic|mated)?[ -]?(reply|response)|auto:|out of (the )?office|ooo:|(read|not read|delivered):`,
		`automatische antwort|abwesenheits|réponse automatique|respuesta automática|risposta automatica`,
		`resposta automática|automatisch antwoord|automatiskt? svar|autosvar|automaattinen vastaus`,
		`odpowiedź automatyczna|automatická odpověď|автоматический ответ|автоответ|自动回复|自动答复|自動応答`)
	bounceSubject = phrases(`^(?:`, `)`,
		`undeliver(able|ed mail)|unzustellbar|non remis|returned mail|failure notice|mail delivery failed`,
		`delivery (status notification|failure)`)
	stillTrying = phrases(`(?:`, `)`,
		`\bdelay|warning (message )?only|only a warning|will (be )?retr|will (keep|continue) (trying|to try)`,
		`still (being retried|trying)|not yet been delivered|not been delivered yet|not (need|have) to resend`)
)

const devices = `phone|ipad|android|galaxy|samsung|huawei|xiaomi|xperia|pixel|blackberry|mobil|móvil|celular|tablet` +
	`|outlook|mail|aol|windows|device|app`

// phrases compiles alternatives that match in any letter case.
func phrases(before, after string, alternatives ...string) func() *regexp.Regexp {
	return text.Pattern(`(?i)` + before + strings.Join(alternatives, "|") + after)
}
