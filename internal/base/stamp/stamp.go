// Package stamp condenses facts into a number that changes whenever they do, so that what was made
// from them need not be made again. A stamp is the same in every process, and is no secret's guard.
package stamp

import (
	"math"
	"reflect"
	"time"
)

// Stamp stands for some values. Two different sets share one about once in 2⁶⁴ times.
type Stamp uint64

// With returns the stamp of what s stands for, followed by what next does.
func (s Stamp) With(next Stamp) Stamp { return scramble(scramble(s) + next) }

// scramble is the finishing step of SplitMix64: each bit that goes in changes half that come out.
func scramble(x Stamp) Stamp {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Of returns the stamp of some values, with all that they hold or point to. They may hold no
// function, channel or cycle, and no time in an unexported field. A nil slice equals an empty one.
func Of(values ...any) Stamp { return of(reflect.ValueOf(values)) }

func of(v reflect.Value) Stamp {
	switch {
	case v.CanInt():
		return Stamp(v.Int())
	case v.CanUint():
		return Stamp(v.Uint())
	case v.CanFloat():
		return Stamp(math.Float64bits(v.Float()))
	}
	switch v.Kind() {
	case reflect.Bool:
		return flag(v.Bool())
	case reflect.String:
		return Text(v.String())
	case reflect.Pointer, reflect.Interface:
		if v.IsNil() {
			return 0
		}
		return flag(true).With(of(v.Elem()))
	case reflect.Slice, reflect.Array:
		return list(v.Len(), v.Index)
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[time.Time]() {
			t, _ := reflect.TypeAssert[time.Time](v)
			return Stamp(t.Unix()).With(Stamp(t.Nanosecond()))
		}
		return list(v.NumField(), v.Field)
	case reflect.Map:
		var sum Stamp // the same in any order
		for key, value := range v.Seq2() {
			sum += of(key).With(of(value))
		}
		return sum
	}
	panic("stamp: cannot stamp a " + v.Type().String())
}

func list(length int, item func(int) reflect.Value) Stamp {
	s := Stamp(length)
	for i := range length {
		s = s.With(of(item(i)))
	}
	return s
}

// Text returns the stamp of a string, and is quicker than [Of].
func Text(text string) Stamp {
	s := Stamp(len(text))
	for ; text != ""; text = text[min(len(text), 8):] {
		var word Stamp
		for i := range min(len(text), 8) {
			word = word<<8 | Stamp(text[i])
		}
		s = s.With(word)
	}
	return s
}

func flag(set bool) Stamp {
	if set {
		return 1
	}
	return 0
}
