// Calls a solution as LeetCode does, or one of many versions of it. The imports are renamed, so that they take none of its names.
package main

import (
	kwBufio "bufio"
	kwFmt "fmt"
	kwOs "os"
	kwReflect "reflect"
	kwDebug "runtime/debug"
	kwStrings "strings"
)

var kwVersions = map[int]interface{}{}
var kwStepsLeft int
var kwCounts []int

func kwTick(block int) {
	for len(kwCounts) <= block {
		kwCounts = append(kwCounts, 0)
	}
	kwCounts[block]++
	if kwStepsLeft--; kwStepsLeft < 0 {
		panic("too many steps")
	}
}

func kwCall(function interface{}, numbers []int64) interface{} {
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

// The reply of one version, with its counts.
func kwTry(version int, numbers []int64, failed string) (reply string) {
	kwCounts = []int{0}
	defer func() {
		if recover() != nil {
			reply = failed
		}
		reply += " @" + kwStrings.ReplaceAll(kwStrings.Trim(kwFmt.Sprint(kwCounts), "[]"), " ", ",")
	}()
	return kwFmt.Sprint(kwCall(kwVersions[version], numbers))
}

func main() {
	// Endless recursion would else take a gigabyte before it is stopped.
	kwDebug.SetMaxStack(64 << 20)
	var kwFunction interface{} = __FUNCTION__
	var kwVersion int
	if __COUNT__ == 0 {
		// The rest of the input is the program's own, so none of it may be read ahead.
		kwFmt.Fscan(kwOs.Stdin, &kwVersion, &kwStepsLeft)
		kwFmt.Println(kwTry(kwVersion, nil, "\nfailed"))
		return
	}
	kwCases := kwBufio.NewReader(kwOs.Stdin)
	kwFmt.Print("__MARK__")
	kwFmt.Fprint(kwOs.Stderr, "\n__MARK__\n")
	for {
		if len(kwVersions) > 0 {
			kwFmt.Fscan(kwCases, &kwVersion, &kwStepsLeft)
		}
		kwNumbers := make([]int64, __COUNT__)
		for i := range kwNumbers {
			if _, err := kwFmt.Fscan(kwCases, &kwNumbers[i]); err != nil {
				return
			}
		}
		if len(kwVersions) > 0 {
			kwFmt.Fprintf(kwOs.Stderr, "\n__MARK__ %s\n", kwTry(kwVersion, kwNumbers, "failed"))
		} else {
			kwFmt.Fprintf(kwOs.Stderr, "\n__MARK__ %v\n", kwCall(kwFunction, kwNumbers))
		}
	}
}
