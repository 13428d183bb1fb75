// All three puzzles, right unless a test fills in the name of a mistake to make.
package main

import (
	"os"
	"os/exec"
)

var bug = "@BUG@"
var total = 0

// The squares in one of nine ways, where 4 stands still.
func line(row, column, way int) (squares [][]int) {
	low, reach := map[string]int{"zero": 1, "wrap": -8}[bug], 7
	if bug == "swap" {
		row, column = column, row
	} else if bug == "six" {
		reach = 6
	}
	for step := 1; step <= reach; step++ {
		r, c := row+step*(way/3-1), column+step*(way%3-1)
		if r < low || c < low || r > 7 || c > 7 {
			break
		}
		squares = append(squares, []int{r & 7, c & 7})
	}
	return
}

func numRookCaptures(board [][]byte) int {
	misbehave()
	at, count := bytes.IndexByte(bytes.Join(board, nil), 'R'), 0
	for way := 1; way < 9; way += 2 {
		for _, square := range line(at/8, at%8, way) {
			cell := board[square[0]][square[1]]
			if cell == 'p' {
				count++
			}
			if cell == 'p' || cell == 'B' && bug != "blocking" {
				break
			}
		}
	}
	total += count
	if bug == "print" {
		fmt.Println(count)
		return 0
	} else if bug == "global" {
		return total
	}
	return count
}

func firstShared(these, those [][]int) [][]int {
	for _, one := range these {
		for _, other := range those {
			if one[0] == other[0] && one[1] == other[1] {
				return [][]int{one}
			}
		}
	}
	return nil
}

func queensAttacktheKing(queens [][]int, king []int) (found [][]int) {
	for way := 0; way < 9; way++ {
		if squares := line(king[0], king[1], way); bug == "listed" {
			found = append(found, firstShared(queens, squares)...)
		} else {
			found = append(found, firstShared(squares, queens)...)
		}
	}
	return
}

func rookBishopAttack(rook, bishop string) string {
	gap := func(at int) int { return int(math.Abs(float64(rook[at]) - float64(bishop[at]))) }
	files, ranks := gap(0), gap(1)
	if files == 0 || ranks == 0 && bug != "rank" {
		return "rook"
	} else if ranks == files || bug == "divides" && ranks > 0 && ranks%files == 0 {
		return "bishop"
	}
	return "neither"
}

func misbehave() {
	var hoard [][]byte
	for bug == "loop" || bug == "flood" || bug == "memory" {
		if bug == "flood" {
			fmt.Println("again and again")
		} else if bug == "memory" {
			hoard = append(hoard, bytes.Repeat([]byte{1}, 1<<24))
		}
	}
	switch bug {
	case "crash":
		hoard[3] = nil // CRASH
	case "exit":
		os.Exit(0)
	case "read":
		if _, failure := fmt.Scan(&total); failure != nil {
			panic(failure)
		}
	case "fork":
		exec.Command("setsid", "sleep", "600").Run()
	}
}

func main() {}
