package network

import (
	"encoding/binary"
	"errors"
	"iter"
)

const (
	// Width is the number of neurons in each side's view of the board.
	Width = 128
	// PatternWidth is how many of the waiting side's neurons the patterns also feed.
	PatternWidth = 16
)

// Weights are all that is learned: float32 in training, and int16 in play.
type Weights[T int16 | float32] struct {
	// The hidden layer. Pieces is indexed by owner, the viewer first, and then by square.
	Bias     [Width]T
	Pieces   [2][64][Width]T
	Patterns [patternCount][PatternWidth]T

	// The value of the position, from the squared neurons of both views.
	Value [2][Width]T
	Tempo [1]T

	// The promise of a move, from the neurons of the mover's view.
	Leave, Land, Capture [64][Width]T
	Route                [64][64]T
	Contact              [9][9]T // by the piece's friendly neighbours before and after
}

// Layer names a part of the weights that shares a scale.
type Layer int

// The layers.
const (
	PieceLayer Layer = iota
	PatternLayer
	ValueLayer
	PolicyLayer
)

const (
	neuronScale = 255
	valueScale  = 64
	policyScale = 256
)

// Scale returns the whole number that stands for 1 in a layer's weights, and the greatest weight
// that the arithmetic of play has room for.
func (l Layer) Scale() (one, limit int) {
	switch l {
	case PieceLayer:
		return neuronScale, 500
	case PatternLayer:
		return neuronScale, 127
	case ValueLayer:
		return valueScale, 127
	default:
		return policyScale, 2000
	}
}

// Rows visits every weight that is learned, in the order of the file.
func (w *Weights[T]) Rows() iter.Seq2[Layer, []T] {
	return func(yield func(Layer, []T) bool) {
		more := true
		visit := func(l Layer, rows ...[]T) {
			for _, row := range rows {
				more = more && yield(l, row)
			}
		}
		visit(PieceLayer, w.Bias[:])
		visit(ValueLayer, w.Value[0][:], w.Value[1][:], w.Tempo[:])
		for s := range 64 {
			visit(PieceLayer, w.Pieces[0][s][:], w.Pieces[1][s][:])
			visit(PolicyLayer, w.Leave[s][:], w.Land[s][:], w.Capture[s][:], w.Route[s][:])
		}
		for i := range w.Contact {
			visit(PolicyLayer, w.Contact[i][:])
		}
		for i, owner := range patternOwners() {
			if int(owner) == i {
				visit(PatternLayer, w.Patterns[i][:])
			}
		}
	}
}

// Encode returns the file of the weights: each as a varint, in the order of [Weights.Rows].
func Encode(w *Weights[int16]) []byte {
	var file []byte
	for _, row := range w.Rows() {
		for _, weight := range row {
			file = binary.AppendVarint(file, int64(weight))
		}
	}
	return file
}

var errMisfit = errors.New("the weights do not fit this network")

// Decode reads what [Encode] writes.
func Decode(file []byte) (*Weights[int16], error) {
	w := new(Weights[int16])
	for layer, row := range w.Rows() {
		_, limit := layer.Scale()
		for i := range row {
			weight, n := binary.Varint(file)
			if n <= 0 || weight > int64(limit) || weight < -int64(limit) {
				return nil, errMisfit
			}
			row[i], file = int16(weight), file[n:]
		}
	}
	if len(file) > 0 {
		return nil, errMisfit
	}
	return w, nil
}
