// Calls a solution as LeetCode does, or one of many versions of it. The imports are renamed, so that they take none of its names.
package main

import (
	kwBufio "bufio"
	kwFmt "fmt"
	kwOs "os"
	kwReflect "reflect"
	kwDebug "runtime/debug"
)

var kwVersions = map[int]interface{}{}
var kwSteps int

func kwTick(count int) {
	if kwSteps -= count; kwSteps < 0 {
		panic("too many steps")
	}
}

func kwCall(function interface{}, numbers []int64) (reply interface{}) {
	if len(kwVersions) > 0 {
		defer func() { recover() }()
	}
	value := kwReflect.ValueOf(function)
	var arguments []kwReflect.Value
	for i, number := range numbers {
		arguments = append(arguments, kwReflect.ValueOf(number).Convert(value.Type().In(i)))
	}
	for _, result := range value.Call(arguments) {
		if _, isText := result.Interface().(string); isText {
			return kwFmt.Sprintf("%q", result)
		}
		return result.Interface()
	}
	return "nothing"
}

func main() {
	// Endless recursion would else take a gigabyte before it is stopped.
	kwDebug.SetMaxStack(64 << 20)
	var kwFunction interface{} = __FUNCTION__
	var kwVersion int
	if __COUNT__ == 0 {
		// The rest of the input is the program's own, so none of it may be read ahead.
		kwFmt.Fscan(kwOs.Stdin, &kwVersion, &kwSteps)
		kwVersions[kwVersion].(func())()
		return
	}
	kwCases := kwBufio.NewReader(kwOs.Stdin)
	kwFmt.Print("__MARK__")
	kwFmt.Fprint(kwOs.Stderr, "\n__MARK__\n")
	for {
		if len(kwVersions) > 0 {
			kwFmt.Fscan(kwCases, &kwVersion, &kwSteps)
			kwFunction = kwVersions[kwVersion]
		}
		kwNumbers := make([]int64, __COUNT__)
		for i := range kwNumbers {
			if _, err := kwFmt.Fscan(kwCases, &kwNumbers[i]); err != nil {
				return
			}
		}
		kwFmt.Fprintf(kwOs.Stderr, "\n__MARK__ %v\n", kwCall(kwFunction, kwNumbers))
	}
}
