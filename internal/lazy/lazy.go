// Package lazy compiles regular expressions at their first use. Most runs use few
// of them, and to compile all would be a tenth of diag's start-up.
package lazy

import (
	"regexp"
	"sync"
)

// A Regexp returns the compiled pattern. It panics if the pattern is not valid.
type Regexp func() *regexp.Regexp

// Compile returns a Regexp that compiles the pattern at its first call.
func Compile(pattern string) Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
