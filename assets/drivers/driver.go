// Runs a learner's Go file on the cases. docs/architecture.md has the protocol.
// It shares a package with that file, so each of its names starts with "rayboard".
package main

import (
	rayboardJSON "encoding/json"
	rayboardErrors "errors"
	rayboardFmt "fmt"
	rayboardOS "os"
	rayboardSignal "os/signal"
	rayboardReflect "reflect"
	rayboardRuntime "runtime"
	rayboardDebug "runtime/debug"
	rayboardStrings "strings"
	rayboardSyscall "syscall"
	rayboardTime "time"
)

// Kept here, as the solution may send standard output to a file.
var rayboardReplies = rayboardOS.Stdout
var rayboardMark = rayboardOS.Getenv("RAYBOARD_MARK")

// Runs before the solution's own globals are set up, as this file is compiled first.
var _ = rayboardStart()

func rayboardStart() bool {
	rayboardDebug.SetMaxStack(64 << 20)
	// Go ignores SIGXCPU, with which Linux enforces a limit on processor time.
	const outOfTime = rayboardSyscall.Signal(24)
	signals := make(chan rayboardOS.Signal, 1)
	rayboardSignal.Notify(signals, outOfTime)
	go func() {
		<-signals
		rayboardOS.Exit(1)
	}()
	rayboardReply("started", "")
	return true
}

func rayboardReply(kind, text string) {
	rayboardFmt.Fprintf(rayboardReplies, "%s%s %s\n", rayboardMark, kind, rayboardStrings.ReplaceAll(text, "\n", "\x1f"))
}

func rayboardArguments(text string) []interface{} {
	switch "@ARGUMENTS@" {
	case "grid":
		var board [][]byte
		for start := 0; start < 64; start += 8 {
			board = append(board, []byte(text[start:start+8])[:8:8])
		}
		return []interface{}{board}
	case "squares":
		return []interface{}{text[:2], text[2:]}
	}
	var pairs [][]int
	for at := 0; at < len(text); at += 2 {
		pairs = append(pairs, []int{int(text[at] - '0'), int(text[at+1] - '0')})
	}
	return []interface{}{pairs[1:], pairs[0]}
}

func rayboardEncode(results []rayboardReflect.Value) string {
	if len(results) == 0 {
		return "null"
	}
	// A nil slice is an empty list on the site.
	if results[0].Kind() == rayboardReflect.Slice && results[0].IsNil() {
		return "[]"
	}
	text, failure := rayboardJSON.Marshal(results[0].Interface())
	if failure != nil {
		text, _ = rayboardJSON.Marshal(rayboardFmt.Sprint(results[0]))
	}
	return string(text)
}

// A reply's kind and text for one case. A panic costs only that case.
func rayboardCall(solve rayboardReflect.Value, values []rayboardReflect.Value) (kind, text string) {
	defer func() {
		if failure := recover(); failure != nil {
			if cause, _ := failure.(error); rayboardErrors.Is(cause, rayboardOS.ErrPermission) {
				rayboardReply("code", "EACCES")
			} else if rayboardErrors.Is(cause, rayboardOS.ErrNotExist) {
				rayboardReply("code", "ENOENT")
			}
			kind, text = "error", rayboardStrings.TrimPrefix(rayboardFmt.Sprint(failure), "runtime error: ")
			for depth := 0; ; depth++ {
				_, file, line, exists := rayboardRuntime.Caller(depth)
				if rayboardStrings.HasSuffix(file, "solution.go") {
					text += rayboardFmt.Sprintf(" (solution.go:%d)", line)
				} else if exists {
					continue
				}
				return
			}
		}
	}()
	return "answer", rayboardEncode(solve.Call(values))
}

// The cases of one batch, once it is there. Gives up if rayboard has gone.
func rayboardBatch(number int) []string {
	for end := rayboardTime.Now().Add(10 * rayboardTime.Second); rayboardTime.Now().Before(end); {
		if cases, failure := rayboardOS.ReadFile(rayboardFmt.Sprintf("cases-%d.txt", number)); failure == nil {
			return rayboardStrings.Fields(string(cases))
		}
		rayboardTime.Sleep(rayboardTime.Millisecond)
	}
	rayboardOS.Exit(0)
	return nil
}

func main() {
	solve, isReady := rayboardReflect.ValueOf(@FUNCTION@), false
	for number := 0; ; number++ {
		for _, text := range rayboardBatch(number) {
			var values []rayboardReflect.Value
			arguments := rayboardArguments(text)
			fits := solve.Type().NumIn() == len(arguments)
			for index, argument := range arguments {
				values = append(values, rayboardReflect.ValueOf(argument))
				fits = fits && values[index].Type().AssignableTo(solve.Type().In(index))
			}
			if !fits {
				rayboardReply("misfit", "it is a "+solve.Type().String())
				return
			}
			if !isReady {
				rayboardReply("ready", "")
				isReady = true
			}
			rayboardReply(rayboardCall(solve, values))
		}
	}
}
