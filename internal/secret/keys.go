package secret

import (
	"slices"
	"strings"
)

// A keyKind is what a key's name says of its value. Later kinds say more.
type keyKind int

const (
	ordinaryKey keyKind = iota
	// A doubtfulKey has a telling word, but often holds something else: tokenReview, auth.
	doubtfulKey
	// A tokenKey holds a secret that a machine made: api_key, X-Auth-Token.
	tokenKey
	// A passwordKey holds a secret that may be a plain word: DB_PASSWORD_PROD.
	passwordKey
)

// A tellingEnding tells at the end of a word, as in PGPASSWORD, and across two, as in api_key.
type tellingEnding struct {
	ending string
	kind   keyKind
}

var tellingEndings = []tellingEnding{
	{"password", passwordKey}, {"passwd", passwordKey}, {"passphrase", passwordKey},
	{"secret", tokenKey}, {"token", tokenKey}, {"credential", tokenKey},
	{"apikey", tokenKey}, {"appkey", tokenKey}, {"accesskey", tokenKey}, {"accountkey", tokenKey}, {"authkey", tokenKey},
	{"certificatekey", tokenKey}, {"encryptionkey", tokenKey}, {"licensekey", tokenKey}, {"masterkey", tokenKey},
	{"privatekey", tokenKey}, {"secretkey", tokenKey}, {"sharedkey", tokenKey}, {"signingkey", tokenKey},
	{"subscriptionkey", tokenKey}, {"unsealkey", tokenKey}, {"activationkey", tokenKey}, {"keydata", tokenKey},
	{"presharedkey", tokenKey}, {"fernetkey", tokenKey}, {"hmackey", tokenKey}, {"jwtkey", tokenKey}, {"recoverykey", tokenKey},
	{"functionskey", tokenKey}, {"unsealkeys", tokenKey}, {"recoverykeys", tokenKey}, {"erlangcookie", tokenKey},
	{"regcode", tokenKey}, {"basicauth", tokenKey}, {"httpauth", tokenKey}, {"rediscliauth", tokenKey},
	{"secretid", tokenKey}, // of Vault's AppRole and of Consul, where it is the secret itself
}

// endingsByLastByte holds the endings under their last byte.
var endingsByLastByte = func() (index [256][]tellingEnding) {
	for _, telling := range tellingEndings {
		last := telling.ending[len(telling.ending)-1]
		index[last] = append(index[last], telling)
	}
	return index
}()

// tellingWords tell only as whole words: "bypass" does not.
var tellingWords = map[string]keyKind{
	"pass": passwordKey, "pwd": passwordKey, "pw": passwordKey, "passcode": passwordKey,
	"sshpass": passwordKey, "dbpass": passwordKey, "bindpw": passwordKey, "rootpw": passwordKey,
	"requirepass": passwordKey, "masterauth": passwordKey, "storepass": passwordKey, "keypass": passwordKey,
	"srcstorepass": passwordKey, "deststorepass": passwordKey, "srckeypass": passwordKey, "destkeypass": passwordKey,
	"psk": tokenKey, "setcookie": tokenKey, "passwords": doubtfulKey, "credentials": doubtfulKey, "creds": doubtfulKey,
}

// tellingLastWords tell only at the end of a key: --authorization-mode does not.
var tellingLastWords = wordSet(`auth authorization encrypt jwt pat sas`)

// describingWords, after a telling word, make a key that names, locates or
// describes a secret: secretName, password_file, token-ttl.
var describingWords = wordSet(`name names namespace ns ref refs id ids uid uuid arn accessor alias label field user username
	file files filename path paths dir directory folder location url uri endpoint host server addr address port socket
	env var stdin prompt command cmd helper plugin provider source store backend manager controller volume mount
	type kind mode method format policy scheme algorithm encryption authentication version class scope audience issuer
	length len size count limit min max age ttl timeout lifetime duration interval period time seconds days
	expiry expire expires expired expiration enabled disabled required status state error err reason lock changed
	complexity strength history attempts retries`)

// switchWords, at the start of a key, make one that says what to do with a secret: update_password.
var switchWords = wordSet(`ask update use has no skip require enable disable allow generate automount existing`)

// publicKeys only seem to tell.
var publicKeys = []string{
	"initial cluster token",                      // the name of an etcd cluster
	"page token", "next token", "continue token", // a place in a list
	"nopasswd", // the commands of a rule of sudo
}

// secretNameKeys mostly hold the name of a Kubernetes Secret, and at times its content.
var secretNameKeys = []string{"tls secret", "image pull secret"}

// publicKeyVariables hold a key that anyone may see.
var publicKeyVariables = []string{"PUBLIC_KEY", "PUB_KEY", "GPG_KEY", "CACHE_KEY"}

// maxKeyLength is the length past which a word is taken for data.
const maxKeyLength = 128

// kindOfKey judges a variable, flag, header or member by its name.
func kindOfKey(key string) keyKind {
	if len(key) > maxKeyLength {
		return ordinaryKey
	}
	words := wordsOfKey(key)
	for i := range slices.Backward(words) {
		kind := kindOfWord(words, i)
		switch {
		case kind == ordinaryKey && describingWords[words[i]]:
			return ordinaryKey
		case kind == ordinaryKey:
			continue
		case endsInAny(words[:i+1], publicKeys):
			return ordinaryKey
		case switchWords[words[0]], endsInAny(words[:i+1], secretNameKeys):
			return doubtfulKey
		}
		isLast := i == len(words)-1
		isInCapitals := key == strings.ToUpper(key)
		isUnmistakable := strings.Contains(words[i], "passw")
		if isLast || isInCapitals || isUnmistakable {
			return kind
		}
		return doubtfulKey
	}
	if strings.HasSuffix(key, "_KEY") && !containsAny(key, publicKeyVariables) { // named after its service: STRIPE_KEY
		return doubtfulKey
	}
	return ordinaryKey
}

func endsInAny(words, endings []string) bool {
	joined := strings.Join(words, " ")
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(joined, ending) })
}

// kindOfWord returns what word i of a key tells.
func kindOfWord(words []string, i int) keyKind {
	word := words[i]
	for _, telling := range endingsByLastByte[word[len(word)-1]] {
		start, isPart := strings.CutSuffix(telling.ending, word)
		if strings.HasSuffix(word, telling.ending) || isPart && i > 0 && words[i-1] == start {
			return telling.kind
		}
	}
	if i == len(words)-1 && tellingLastWords[word] {
		return doubtfulKey
	}
	return tellingWords[word]
}

// wordsOfKey splits dbPassword2, DBPassword or DB_PASSWORD into "db" and "password".
func wordsOfKey(key string) []string {
	words := make([]string, 0, 4)
	lowered := strings.ToLower(key)
	for i := 0; i < len(key); {
		if !isLetter(key[i]) {
			i++
			continue
		}
		end := skip(key, i, uppercase)
		switch {
		case end-i <= 1:
			end = skip(key, end, lowercase)
		case isLower(byteAt(key, end)):
			end-- // the last capital starts the next word
		}
		words = append(words, lowered[i:end])
		i = end
	}
	return words
}
