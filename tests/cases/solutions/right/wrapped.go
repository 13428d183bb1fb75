// A package of another name, and an import of its own beside one that the site supplies.
package duel; import "strings"

func rookBishopAttack(rook string, bishop string) string {
	files, ranks := float64(rook[0])-float64(bishop[0]), float64(rook[1])-float64(bishop[1])
	if files*ranks == 0 {
		return strings.ToLower("ROOK")
	} else if math.Abs(files) == math.Abs(ranks) {
		return "bishop"
	}
	return "neither"
}
