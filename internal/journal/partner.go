package journal

// Partner is a change of an entrant's partner.
const Partner Kind = "partner"
