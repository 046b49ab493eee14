package board

// Square numbers a square. On the 8×8 board it is rank*8 + file, both counted from 0.
type Square uint8
