package secret

import "strings"

// An Environment masks the values in the block that kubectl describe prints of a container's. Any of them may be a secret.
//
//	Environment:
//	  GREETING:  hello
type Environment struct {
	indent int // of its heading, plus 1; 0 outside the block
}

// Mask takes the lines of a text in their order.
func (e *Environment) Mask(line string) string {
	text := strings.TrimLeft(line, " \t")
	indent := len(line) - len(text)
	if e.indent == 0 || indent < e.indent && text != "" {
		e.indent = 0
		if strings.TrimSpace(text) == "Environment:" {
			e.indent = indent + 1
		}
		return line
	}
	// The further lines of a value are indented more than its name, which is two columns in.
	if name, _, isVariable := strings.Cut(text, ":"); isVariable && indent <= e.indent+1 {
		return line[:indent] + name + ": " + Masked
	}
	return line[:indent] + Masked
}
