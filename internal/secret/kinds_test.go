package secret_test

import (
	"encoding/json"
	"html"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/diag/diag/internal/secret"
)

// planted stands at each § of the carriers.
const planted = "Fake7Pw9x"

var carriers = []string{
	// Keys.
	`{"user": "bob", "password": "§", "rc": 1}`, `{'password': u'§ §'}`, `{:password=>"§"}`, `password = "§"`,
	"DB_PASSWORD_PROD=§ next", "PGPASSWORD=§ psql", "API_TOKEN_PROD=§", "dbPassword2=§", "username=bob,pass=§", "user[password]=§&a=b",
	"password=§&§ next", "password=§;§", "password=§}§", "-Djavax.net.ssl.keyStorePassword=§", "{User:bob Password:§ Port:1}",
	"aws configure set aws_secret_access_key §", `<add key="Password" value="§"/>`, "password={AES}§",
	"db:\n  password: § §\n  port: 1", "password: |\n  §\nport: 1", "- name: DB_PASSWORD\n  value: §\n",
	`{"kind":"Secret","data":{"a":"§","b":"§"}}`, "data:\n  a: §\nkind: Secret",
	"definition:\n  kind: Secret\n  stringData:\n    conf: |\n      §\n\n      a: §\n  type: Opaque", "item.data.a: §\nitem.kind: Secret",
	"item.name: DB_PASSWORD\nitem.value: §\n", "password=§;#§ next", "password=§)!§ next", "password=§'$§ next",
	"\x1b[36mpassword\x1b[0m=§ next",
	"AIRFLOW__CORE__FERNET_KEY=§", "STRIPE_KEY=§", "PresharedKey = §", "RABBITMQ_ERLANG_COOKIE=§", "consul agent -encrypt=§ -join a",
	"API key: §", `invalid api key "§"`, "Secret Access Key: §", "Your password is §", `var.db_password is "§"`,
	`{"passwords": ["§", "§"], "rc": "a"}`, "\"unseal_keys_b64\": [\n  \"§\",\n  \"§\"\n]", `~ password = "§" -> "§"`,
	`{"responses": {"Password: ": "§"}}`, "userPassword:: §", "{password: !unsafe §, a: b}",
	"ParameterKey=DBPassword,ParameterValue=§", "aws ssm put-parameter --name /app/db_password --value § --overwrite",
	// Commands.
	"mysql -u root -p'§' -e x", "/usr/bin/mysqldump -p§ db", `mysql -e "a; b" -p§`, `docker login -u bob -p "§" reg`, "oc login -u admin -p §",
	"sshpass -p § ssh -p 22 a", "curl -u bob:§ a", "curl -ubob:§ a", "curl -fsSLu bob:§ a", "curl -su 'bob:§ §' a", "curl a \\\n  -sku bob:§", "redis-cli -h a -a § ping", "etcdctl --user root:§ get", "etcdctl --user=root:§ get",
	"ipmitool -U admin -P § power", "ldapsearch -D cn=a -w §", "smbclient -U bob%§ //a/b", "openssl rsa -passin pass:§",
	"htpasswd -bc users bob §", "rabbitmqctl add_user bob §", "echo § | docker login --password-stdin", "echo 'bob:§' | chpasswd",
	`{"cmd": ["redis-cli", "-a", "§", "ping"]}`, `['mysql', '-p§']`, "cmd:\n- docker\n- login\n- -p\n- §\n", "docker login \\\n  -p §",
	"kubectl create secret generic a --from-literal=url=§ -n b", `kubectl create secret generic a --from-literal url="§ §"`, "az keyvault secret set -n a --value §",
	"etcdctl --username root:§ ls", "ETCDCTL_USER=root:§ etcdctl", "skopeo copy --screds bob:§ a b", "ipa-client-install -p admin -w § -U", "net ads join -U bob%§",
	"pcs host auth a -u hacluster -p §", "snmpwalk -v2c -c § a", "curl -b session=§ a", `a0="helm" a1="--password" a2="§" a3="b"`,
	"br login http://localhost:8081 admin §", "mc alias set a http://a:9000 admin §", "pro attach §", "openssl passwd -6 -salt a §", "ipmitool user set password 2 §",
	"iscsiadm -o update -n node.session.auth.password -v §", "net user bob § /add", "ConvertTo-SecureString '§' -AsPlainText",
	"printf '%s' § | docker login --password-stdin", "echo § | sudo kinit admin", "echo -e \"§\n§\" | passwd bob", "echo § | gh auth login --with-token", "printf 'bob:§' | chpasswd",
	"chpasswd <<< 'bob:§'", `docker login --password-stdin <<< "§"`, "echo db:5432:*:app:§ > .pgpass", "+ export 'DB_PASSWORD=§ §'", `Environment="DB_PASSWORD=§; §"`,
	// SQL, settings and code.
	"SET PASSWORD FOR 'a'@'b' = '§'", "CREATE USER a IDENTIFIED BY §;", "sentinel auth-pass main §", "stats auth admin:§",
	"get(url, auth=('bob', '§'))", `db.auth("bob", "§")`, `source.setPassword("§")`,
	"(item={'value': u'§', 'key': u'db_password'})", `{"option": "password", "path": "/etc/a", "value": "§"}`,
	// Announcements.
	"A temporary password is generated for root@localhost: §)<§", "The generated password for the elastic built-in superuser is : §",
	"[upload-certs] Using certificate key:\n§§§§\n", `["[upload-certs] Using certificate key:", "§§§§"]`, "Unseal Key 1: §§§§",
	// URLs, headers and connection strings.
	"http_proxy=bob:§@proxy.example:3128", "curl -x bob:§@§@proxy:3128 a", "Unsupported proxy syntax in 'bob:§@proxy'", `sqlplus -S "bob/§@db"`, "expdp bob/§@db",
	"InvalidURL: nonnumeric port: '§@proxy'", "Port could not be cast to integer value as '§'", "Authorization: SharedKey account:§§§", "Authorization: GenieKey §§§",
	"https://§@git.example/o/p", "https://§:x-oauth-basic@git.example", "postgres://app:§/§@db:5432/app", "redis://:§@cache",
	`parse "postgres://app:§": invalid port ":§" after host`, `parse "amqp://app:§/§@mq": invalid port ":§" after host`,
	"https://a.example/?private_token=§&page=2", "Authorization: token §", "Authorization: §", "map[X-Vault-Token:[§]]", `{"X-Api-Key": ["§"]}`,
	"('X-Auth-Token', '§')", "Cookie: id=§", "Server=db;Uid=bob;Pwd=§;Port=1", "Pwd={§;§};Port=1", "jdbc:oracle:thin:bob/§@db",
}

var encodings = map[string]func(string) string{
	"Go":   strconv.Quote,
	"JSON": func(text string) string { quoted, _ := json.Marshal(text); return string(quoted) },
	"Python": func(text string) string {
		return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\'`, "\n", `\n`).Replace(text) + "'"
	},
	"shell": func(text string) string { return "'" + strings.ReplaceAll(text, `'`, `'"'"'`) + "'" },
	"URL":   func(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") },
	"CSV":   func(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` },
	"XML":   html.EscapeString,
}

func TestOnlyTheSecretIsMasked(t *testing.T) {
	for _, carrier := range carriers {
		parts := strings.Split(carrier, "§")
		before, after := parts[0], parts[len(parts)-1]
		got := secret.Mask(strings.ReplaceAll(carrier, "§", planted))
		if strings.Contains(got, planted) || !strings.HasPrefix(got, before+secret.Masked) || !strings.HasSuffix(got, secret.Masked+after) {
			t.Errorf("%q became %q", carrier, got)
		}
	}
}

func TestSecretsUnderEscapes(t *testing.T) {
	for _, carrier := range carriers {
		for innerName, inner := range encodings {
			for outerName, outer := range encodings {
				text := "starting\n" + strings.ReplaceAll(carrier, "§", planted) + "\n"
				text = strconv.Quote(outer(inner(text)))
				if got := secret.Mask(text); strings.Contains(got, planted) {
					t.Errorf("%q in %s in %s became %s", carrier, innerName, outerName, got)
				}
			}
		}
	}
}

func TestTokensAreKnownByTheirPrefix(t *testing.T) {
	for _, prefix := range []string{"ghp_", "glrt-", "xoxb-", "hvs.", "AIza", "npm_", "dckr_pat_", "sk_live_", "sha256~", "eyJ", "SWMTKN-1-", "LS0tLS1CRUdJTi", "{SSHA}"} {
		if got := secret.Mask("sent " + prefix + strings.Repeat("Fake0", 9) + " twice"); got != "sent *** twice" {
			t.Errorf("%s: got %q", prefix, got)
		}
	}
}

func TestSecretsAreKnownByTheirShape(t *testing.T) {
	for _, c := range []struct{ before, secret, after string }{
		{"rbd map a --key=", "AQD" + strings.Repeat("Fake0", 7) + "==", " -m b"},
		{"https://rancher.example/v3/import/", strings.Repeat("fake0", 10), "_c-1.yaml"},
		{"$argon2id$", "v=19$m=65536,t=3,p=4$Fake0$Fake0", " next"},
		{"SCRAM-SHA-256$4096:", "Fake0Fake0==$Fake0=:Fake0=", " next"},
		{"Authorization: ", "0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f", ""},
	} {
		if got, want := secret.Mask(c.before+c.secret+c.after), c.before+secret.Masked+c.after; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatTheDiagnosisNeedsStays(t *testing.T) {
	for _, text := range []string{
		"secretName=registry-1 password_file=pw.txt tokenPath=t0 --token-ttl 24h0m0s", `{"secretKeyRef": {"name": "db", "key": "a"}}`,
		"password: incorrect", "token has expired", "open /etc/passwd: permission denied", "PWD=/root ; USER=root",
		`secret "default-token-x7k2p" not found`, `secret="kube-system/registry-1"`, `cannot get secret "api-token": the server is down`,
		`Post "https://a.example/token": dial tcp`, "pam_unix(gdm-password:session): opened", "--initial-cluster-token=etcd-1",
		"--authorization-mode=Node,RBAC", `{"update_password": "always"}`, `{"msg": "no password=", "rc": 1}`, "max_tokens=4096 bypass=cache1",
		"password=$DB_PASSWORD", `password="{{ vault_pw }}"`, "--token <token>",
		"mysql -p shop", "docker login reg && docker run -p 80:80 a", "sshpass -e ssh -p 2222 a", "ssh://git@a.example/b", "https://bob@a.example", "https://AcmeCorp@dev.azure.com/a",
		"docker-pullable://nginx:1.2@sha256:0a1b", "image quay.io/a/external-secret:v1.2.3", "disk is 95%25 full",
		`parse "http://a:80x": invalid port ":80x" after host`, `parse "http://a:${PORT}": invalid port ":${PORT}" after host`, `Config{Password:"", Host:""}`,
		"no token for /events/a/server.16b9f3cdd2ed6129", `etcdctl: "-urls must be host:port"`,
		// The next error in a chain, and other words about a secret.
		"failed to get secret: AccessDeniedException: not authorized", "failed to refresh token: oauth2: cannot fetch token: 400",
		"failed to get token: AADSTS700016: no such application", `{"token": "Token is invalid or expired"}`, `{"password": ["This field is required."]}`,
		"DB_PASSWORD: unbound variable", "random_password.db: Still creating... [10s elapsed]", "+ token = (known after apply)",
		"Option --password expects a value", `sudo -p "password:" -u root sh -c "id"`,
		"failed to load private key: PEM_read_bio failed", "the API key is missing", "the token is malformed", "--token or --token-file is needed",
		// Names that are not keys.
		"SSH_PUBLIC_KEY=AAAAC3Nza1", "PARTITION_KEY=orders", "encrypt=true", "force_basic_auth=False", "duplicate key Order12",
		"Loaded X.509 cert 'Kernel signing key: 0a1b2c3d4e5f0a1b2c3d'",
		"password.go:42 +0x1a4", "password_reset.rb:12:in call", "systemd-ask-password-wall.service: Consumed", "--- PASS: TestLogin (0.01s)",
		"bob ALL=(ALL) NOPASSWD:ALL", "--image-pull-secret=regcred", "password_attempts=3", "TriggeredBy=", "AmbientCapabilities=",
		// Commands and phrases that hold none.
		"kubectl create configmap a --from-literal=url=b", "curl -b cookies.txt a", "curl -x proxy:3128 bob@a", "http_proxy=http://bob@proxy:3128",
		"kubectl set image ds/a proxy=envoy:1.2@sha256:01ab", "ETCDCTL_USER=root etcdctl", "echo YES | cryptsetup luksFormat a", "echo bob | grep -f /etc/passwd",
		"grep bob /etc/passwd <<< name", "net user bob /delete", "br login http://localhost:8081 && br app", "pro attach failed", "openssl passwd -6 -stdin",
		"nonnumeric port: '80x'", "Port could not be cast to integer value as 'None'", "(item={'value': u'web1', 'key': u'secret_name'})",
		"Authorization: missing-or-malformed-header", "docker run -e 'DB_PASSWORD=$DB_PASSWORD' a",
		// Versions, files and expressions.
		"tiktoken==0.5.1", "apt-get install passwd=1:4.8.1-2", `"jsonwebtoken": "^9.0.0"`, "private_key=certs/server.key", `private-key=C:\certs\ca`,
		`password = os.environ["A"]`, "password=self.password,", "12:   password = var.db_password", `db.password: $brooklyn:external("vault", "db")`,
		"openssl req -new -key a.key -keyout b.key",
	} {
		if got := secret.Mask(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestSecretsThatResembleWhatStays(t *testing.T) {
	for text, want := range map[string]string{
		"bad token: Fake7Pw9x: expired":       "bad token: *** expired",
		"db_password: swordfish is invalid":   "db_password: ***",
		`{"passphrase": "this is my secret"}`: `{"passphrase": "***"}`,
		"password=$wordfish":                  "password=***",
		"password=my.key":                     "password=***",
		"password=1.2":                        "password=***",
		"DB_PASS: swordfish":                  "DB_PASS: ***",
		"openssl enc -k swordfish":            "openssl enc -k ***",
		`password=" swordfish"`:               `password="***"`,
		"kXf9QwErTyU=":                        "***",
	} {
		if got := secret.Mask(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatIsSparedIsSparedNarrowly(t *testing.T) {
	for carrier, secrets := range map[string][]string{
		"DB_PASSWORD=§ next":               {"local.dev.2024", "var.Fake7Pw9x", "12.03.1987", "1.2.3-Fake7Pw9x", "$uper_secret"},
		"password=§ next":                  {"12.03.1987", "self.made"},
		"postgres://app:§@db:5432/app":     {"var.password"},
		`{"password": "§"}`:                {"self.password", "correct horse required staple"},
		"echo § | sudo -Su root id":        {planted},
		"--set imagePullSecret.password=§": {"swordfish"},
		`{"imagePullSecret": "§"}`:         {planted},
		"REGISTRY_NOPASSWD_TOKEN=§":        {planted},
		"auth.token.service=§":             {planted},
	} {
		for _, text := range secrets {
			got := secret.Mask(strings.ReplaceAll(carrier, "§", text))
			if want := strings.ReplaceAll(carrier, "§", secret.Masked); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestSecretsOfPlainWords(t *testing.T) {
	for _, carrier := range []string{
		"k3s server --token § --cluster-init", "server: a\ntoken: §\n", "agent-token: §", "REDISCLI_AUTH=§", `{"http_auth": "§"}`,
	} {
		got := secret.Mask(strings.ReplaceAll(carrier, "§", "my-shared-words"))
		if want := strings.ReplaceAll(carrier, "§", secret.Masked); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestKeyOnTheLineBefore(t *testing.T) {
	got := secret.MaskLines([]string{"password: |", "  one", "  two", "port: 1"})
	if want := []string{"password: |", "  ***", "***", "port: 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSettingsBehindHeaders(t *testing.T) {
	lines := []string{"app[1]: - name: DB_PASSWORD", `{"log":"  value: one"}`, "app[1]: port: 1"}
	got := secret.MaskLogLines(lines, []string{"- name: DB_PASSWORD", "  value: one", "port: 1"})
	if want := []string{lines[0], `{"log":"  value: ***"}`, lines[2]}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzFind(f *testing.F) {
	for _, carrier := range carriers {
		f.Add(strings.ReplaceAll(carrier, "§", planted))
	}
	f.Fuzz(func(t *testing.T, whole string) {
		for cut := range min(len(whole), 100) { // a line may be cut anywhere
			text, end := whole[:len(whole)-cut], -1
			for _, span := range secret.Find(text) {
				if span.From <= end || span.To <= span.From || span.To > len(text) {
					t.Fatalf("%q has the span %v after %d", text, span, end)
				}
				end = span.To
			}
		}
	})
}
