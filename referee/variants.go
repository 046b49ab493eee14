package referee

// Variant names a variation of the game.
type Variant string

// The variants.
const (
	Standard      Variant = "standard"
	ScrambledEggs Variant = "scrambled-eggs"
	Quick         Variant = "quick"
	BlackHole     Variant = "black-hole"
	Gemma         Variant = "gemma"
	Parachute     Variant = "parachute"
	Ambidextrous  Variant = "ambidextrous"
	FourHanded    Variant = "four-handed"
	Hamilton      Variant = "hamilton"
	Euler         Variant = "euler"
)

// variations states how each variant differs from the standard game. A new start needs only a row
// here: the settings, the commands, the record formats and the pages all read this table.
var variations = []variation{
	{
		name: Standard, title: "Standard", anySize: true,
		description: "Each side fills two opposite edges of the board, without the corners, and wins by bringing " +
			"all its pieces into one group. The board may have any size from 6×6 to 12×12.",
	},
	{
		name: ScrambledEggs, title: "Scrambled Eggs", layout: "1lLlLlL1/L6l/l6L/L6l/l6L/L6l/l6L/1LlLlLl1", mirrored: true,
		description: "The colours alternate all round the edge of the board. Black starts on b1 or, as some sites " +
			"play it, in the mirror image of that layout, on a2. The first move shows which.",
	},
	{
		name: Quick, title: "Quick", layout: "2LLLL2/8/l6l/l6l/l6l/l6l/8/2LLLL2",
		description: "Each side has eight pieces instead of twelve, on the middle four squares of its edges.",
	},
	{
		name: BlackHole, title: "Black Hole", size: 9, twist: swallowingCentre,
		description: "The board is 9×9, and its centre, e5, is a black hole. A piece that ends its move there " +
			"leaves the game. A move may cross it.",
	},
	{
		name: Gemma, title: "Gemma", twist: vanishingSquares,
		description: "The square that a piece leaves becomes a hole for good. Nothing lands on a hole, but a move may " +
			"cross one, and it does not count as a piece on the line. A piece that has no move may exit instead: " +
			"it leaves the game and a hole behind, and that is the whole turn. So nobody ever passes.",
		choices: []string{"An exit is written e8-out.", "FEN writes a hole as *."},
	},
	{
		name: Parachute, title: "Parachute", layout: "8/L6l/l6L/L6l/l6L/L6l/l6L/8", drops: 12,
		description: "Each side starts with six pieces, on files a and h. In each of their first six turns a player " +
			"moves, and then drops one of the opponent's six missing pieces on the board.",
		choices: []string{
			"A piece may be dropped on any empty square.",
			"A side cannot win until all its pieces have entered.",
			"The test for a win comes after the drop.",
			"A side with no move passes, and still drops.",
			"A turn is written b1-b3@e5, or pass@e5.",
		},
	},
	{
		name: Ambidextrous, title: "Ambidextrous", layout: armiesLayout, twist: twoArmies, choices: armiesChoices,
		description: "Each side's two rows are two armies, which take that side's turns alternately. A side wins " +
			"when all its pieces, of both armies, form one group.",
	},
	{
		name: FourHanded, title: "Four-handed", layout: armiesLayout, twist: twoArmies, choices: armiesChoices, partners: true,
		description: "Each side's two rows are two armies, played by two partners who take that side's turns " +
			"alternately. A side wins when all its pieces, of both armies, form one group.",
	},
	{
		name: Hamilton, title: "Hamilton", goal: oneWalk,
		description: "One group is not enough. A side wins only if a walk from neighbour to neighbour can visit " +
			"each of its pieces exactly once.",
		choices: []string{"The walk need not return to its start."},
	},
	{
		name: Euler, title: "Euler", goal: eulerNumber,
		description: "A side wins when the number of its groups, less the number of gaps that they enclose, is 1 or " +
			"less. So a ring around an empty or enemy square makes up for one stray group.",
	},
}

const armiesLayout = "1MMMMMM1/l6m/l6m/l6m/l6m/l6m/l6m/1LLLLLL1"

var armiesChoices = []string{
	"The armies move in the order rank 1, file a, rank 8, file h.",
	"The other army of one's own side may be jumped, but not captured.",
	"An army with no move passes, and four passes in a row draw.",
	"A side counts as blocked only if neither of its armies can move.",
}

// unplayedVariants says why we do not play some of the variations that other sites offer.
var unplayedVariants = map[Variant]string{
	"hex":       "hexagonal boards are not played",
	"hexagonal": "hexagonal boards are not played",
	"loap":      "LOAPS, which is a game of points, is not played",
	"loaps":     "LOAPS, which is a game of points, is not played",
	"random":    "seeded random starts are not played",
	"loarandom": "seeded random starts are not played",
}
