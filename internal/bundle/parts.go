package bundle

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// setPart says of which log a file is a part, and of which of its container's runs. m has matched the end of the name.
func (p *Place) setPart(name string, m match) {
	p.Family, p.Age = rotation(name)
	isRotated := p.Age > 0
	for _, group := range []string{"previous", "restarts", "part"} {
		if start, end := m.span(group); end > start {
			p.Family, _ = rotation(strings.TrimSuffix(name, m.text) + m.text[:start] + m.text[end:])
		}
	}
	if m.group("previous") != "" {
		p.Age, p.Previous = p.Age+1, true
	}
	if restarts, err := strconv.Atoi(m.group("restarts")); err == nil {
		p.Age, p.Previous = p.Age-(restarts+1)*oldest, !isRotated
	}
}

// oldest is more than the age of any rotated file.
const oldest = 1 << 19

var rotated = regexp.MustCompile(`(?:\.(\d{1,3})|[.-](\d{8}|\d{4}-\d\d-\d\d)(?:-\d{6})?)?(?:\.(?:gz|xz|bz2|zst))?$`)

// rotation returns the name that a file had before it was rotated, and how old it is among such files.
func rotation(name string) (family string, age int) {
	m := rotated.FindStringSubmatch(name)
	family = strings.TrimSuffix(name, m[0])
	if m[1] != "" {
		if last := family[max(0, len(family)-1):]; last >= "0" && last <= "9" { // the end of an address
			return name, 0
		}
		number, _ := strconv.Atoi(m[1]) // digits
		return family, number + 1
	}
	if day, err := time.Parse("20060102", strings.ReplaceAll(m[2], "-", "")); err == nil {
		return family, oldest - int(day.Unix()/(24*60*60))
	}
	return family, 0
}
