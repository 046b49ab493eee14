package journal

// LinkAsked signals that somebody wants a sign-in link at Address, which may be nobody's.
const LinkAsked Kind = signal + "link-asked"
