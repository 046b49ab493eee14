package standings

import "math"

// strength is a Glicko-2 estimate on the system's own scale. Names and step numbers are those of
// Mark Glickman's "Example of the Glicko-2 system".
type strength struct{ mu, phi, sigma float64 }

// trial is one game of a rating period.
type trial struct {
	opponent strength
	score    float64 // 1, 0.5 or 0
}

const (
	glickoScale     = 173.7178
	baseRating      = 1500
	baseDeviation   = 350
	baseVolatility  = 0.06
	tau             = 0.5 // how fast volatility may change
	volatilityError = 1e-6
)

func newStrength(rating, deviation float64) strength {
	return strength{mu: (rating - baseRating) / glickoScale, phi: deviation / glickoScale, sigma: baseVolatility}
}

func (s strength) rating() float64    { return baseRating + s.mu*glickoScale }
func (s strength) deviation() float64 { return s.phi * glickoScale }

// after returns the estimate at the end of a rating period (steps 3 to 7).
func (s strength) after(trials []trial) strength {
	if len(trials) == 0 {
		s.phi = min(math.Hypot(s.phi, s.sigma), baseDeviation/glickoScale)
		return s
	}
	var information, surprise float64
	for _, t := range trials {
		g := 1 / math.Sqrt(1+3*t.opponent.phi*t.opponent.phi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(s.mu-t.opponent.mu)))
		information += g * g * expected * (1 - expected)
		surprise += g * (t.score - expected)
	}
	// A certain result carries no information, and the formulas divide by it.
	v := 1 / max(information, 1e-9)
	sigma := s.volatility(v, v*surprise)
	phi := 1 / math.Sqrt(1/(s.phi*s.phi+sigma*sigma)+1/v)
	return strength{mu: s.mu + phi*phi*surprise, phi: phi, sigma: sigma}
}

// volatility is step 5: the root of f by the Illinois method.
func (s strength) volatility(v, delta float64) float64 {
	start, variance := 2*math.Log(s.sigma), s.phi*s.phi+v
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-variance-e)/(2*(variance+e)*(variance+e)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > variance {
		b = math.Log(delta*delta - variance)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > volatilityError {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
