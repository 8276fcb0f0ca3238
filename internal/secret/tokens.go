package secret

import "strings"

// A tokenFamily is the tokens that an issuer marks with prefixes.
type tokenFamily struct {
	prefixes []string
	shortest int    // the least length of what follows the prefix
	symbols  string // what that may hold besides letters and digits
}

var tokenFamilies = []tokenFamily{
	{[]string{"eyJ"}, 30, "_-."},                               // JSON web tokens
	{[]string{"ZXlK"}, 40, "+/="},                              // the same in base64, as in a Kubernetes Secret
	{[]string{"AKIA", "ASIA", "ABIA", "ACCA", "LTAI"}, 16, ""}, // AWS, Alibaba
	{[]string{"ABSK"}, 100, "+/="},                             // Amazon Bedrock
	{[]string{"AIza", "ya29.", "GOCSPX-"}, 28, "_-."},          // Google
	{[]string{"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"}, 30, "_"},
	{[]string{"glpat-", "gldt-", "glrt-", "glcbt-", "glptt-", "glft-", "glffct-", "glimt-", "glagent-", "gloas-", "glsoat-", "GR1348941"}, 20, "_-."}, // GitLab
	{[]string{"xoxa-", "xoxb-", "xoxe-", "xoxo-", "xoxp-", "xoxr-", "xoxs-", "xapp-"}, 15, "-"},                                                       // Slack
	{[]string{"hvs.", "hvb.", "hvr."}, 20, "_-"}, // Vault
	{[]string{"sha256~"}, 40, "_-"},              // OpenShift
	{[]string{"AGE-SECRET-KEY-1"}, 50, ""},
	{[]string{"LS0tLS1CRUdJTi"}, 30, "+/="},                                             // a PEM file in base64
	{[]string{"SWMTKN-1-", "SWMKEY-1-"}, 40, "+/-"},                                     // Docker Swarm
	{[]string{"gAAAAA"}, 90, "_-="},                                                     // Fernet, as in OpenStack
	{[]string{"{SSHA}", "{SHA}"}, 24, "+/="},                                            // password hashes of LDAP and htpasswd
	{[]string{"ops_eyJ", "sntrys_", "sntryu_", "glc_", "glsa_"}, 32, "_+/="},            // 1Password, Sentry, Grafana
	{[]string{"dop_v1_", "doo_v1_", "dor_v1_", "dapi", "pul-", "dp.pt."}, 32, ""},       // DigitalOcean, Databricks, Pulumi, Doppler
	{[]string{"AKCp", "cmVmd", "npm_", "rubygems_", "CLOJARS_", "hf_"}, 34, ""},         // Artifactory and other registries
	{[]string{"pypi-AgE", "dckr_pat_", "tskey-", "HRKU-", "fo1_", "PMAK-"}, 24, "_-"},   // PyPI, Docker Hub, Tailscale, Heroku, Fly, Postman
	{[]string{"sk-ant-", "sk-proj-", "sk-svcacct-", "sk-admin-", "xkeysib-"}, 40, "_-"}, // Anthropic, OpenAI, Brevo
	{[]string{"sk_live_", "sk_test_", "rk_live_", "rk_test_"}, 16, ""},                  // Stripe
	{[]string{"shpat_", "shpca_", "shppa_", "shpss_", "lin_api_", "ntn_"}, 32, ""},      // Shopify, Linear, Notion
	{[]string{"pscale_tkn_", "pscale_pw_", "pscale_oauth_", "sgp_"}, 32, "_-"},          // PlanetScale, Sourcegraph
	{[]string{"SG.", "dt0c01."}, 60, "_-."},                                             // SendGrid, Dynatrace
}

// A tokenPrefix is one prefix of a family.
type tokenPrefix struct {
	prefix string
	family *tokenFamily
}

// prefixesByInitial holds the prefixes under their first byte.
var prefixesByInitial = func() (index [256][]tokenPrefix) {
	for i, family := range tokenFamilies {
		for _, prefix := range family.prefixes {
			index[prefix[0]] = append(index[prefix[0]], tokenPrefix{prefix, &tokenFamilies[i]})
		}
	}
	return index
}()

// findTokens finds the tokens that are known by their prefix.
func findTokens(text string) []Span {
	var spans []Span
	for i := 0; i < len(text); i++ {
		if isAlphanumeric(byteAt(text, i-1)) {
			continue
		}
		if length := tokenLength(text[i:]); length > 0 {
			spans = append(spans, Span{i, i + length})
			i += length
		}
	}
	return spans
}

// tokenLength returns the length of the token that text starts with, or 0.
func tokenLength(text string) int {
	for _, p := range prefixesByInitial[text[0]] {
		if !strings.HasPrefix(text, p.prefix) {
			continue
		}
		end := len(p.prefix)
		for end < len(text) && (isAlphanumeric(text[end]) || isOneOf(text[end], p.family.symbols)) {
			end++
		}
		if end-len(p.prefix) >= p.family.shortest {
			return end
		}
	}
	return 0
}
