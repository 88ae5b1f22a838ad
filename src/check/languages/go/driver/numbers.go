// A sum and a product that stop the run where a whole number overflows.
package main

import kwMath "math"

type kwNumber interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

func kwFitting[T kwNumber](result T, exact float64) T {
	if kwMath.Abs(float64(result)-exact) > 1e-3*kwMath.Abs(exact) {
		panic("integer overflow")
	}
	return result
}

func kwAdd[T kwNumber](a, b T) T      { return kwFitting(a+b, float64(a)+float64(b)) }
func kwMultiply[T kwNumber](a, b T) T { return kwFitting(a*b, float64(a)*float64(b)) }
