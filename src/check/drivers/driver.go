// Calls a solution as LeetCode does. The imports are renamed, so that they take none of its names.
package main

import (
	kwBufio "bufio"
	kwFmt "fmt"
	kwOs "os"
	kwReflect "reflect"
	kwDebug "runtime/debug"
)

func main() {
	// Endless recursion would else take a gigabyte before it is stopped.
	kwDebug.SetMaxStack(64 << 20)
	kwFunction := kwReflect.ValueOf(__FUNCTION__)
	cases := kwBufio.NewReader(kwOs.Stdin)
	kwFmt.Fprint(kwOs.Stderr, "\n__MARK__\n")
	for {
		args := make([]kwReflect.Value, 4)
		for i := range args {
			var number int
			if _, err := kwFmt.Fscan(cases, &number); err != nil {
				return
			}
			args[i] = kwReflect.ValueOf(number).Convert(kwFunction.Type().In(i))
		}
		kwFmt.Fprintf(kwOs.Stderr, "\n__MARK__ %#v\n", kwFunction.Call(args)[0].Interface())
	}
}
