# 1.2.0 at a tag, 1.2.0+3.g1a2b3c4 after one, and 0.0.0+812.g1a2b3c4 before the first.
VERSION ?= $(shell (git describe --tags --match 'v*' --dirty || echo "v0.0.0-$$(git rev-list --count HEAD)-g$$(git describe --always --dirty)") 2>/dev/null \
	| sed -E 's/^v//; s/--g$$//; s/-([0-9]+)-g/+\1.g/; s/-dirty$$/+dirty/; s/(\+.*)\+/\1./')
VERSION := $(VERSION)
PREFIX ?= /usr/local
OSES ?= linux darwin
ARCHES ?= amd64 arm64
# The journal is read through libsystemd where its headers are installed.
TAGS ?= $(shell [ "$$(go env CGO_ENABLED)" = 1 ] && printf '\043include <systemd/sd-journal.h>\n' | cc -E - >/dev/null 2>&1 && echo sdjournal)
BUILD = go build -trimpath -ldflags '-s -w -X main.release=$(VERSION)'
NFPM = github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.47.0
VICTORIALOGS = github.com/VictoriaMetrics/VictoriaLogs/app/victoria-logs@v1.52.2
ETCD = go.etcd.io/etcd/server/v3@v3.6.18
CRICTL = sigs.k8s.io/cri-tools/cmd/crictl@v1.34.0
DETECTOR = k8s.io/node-problem-detector/cmd/nodeproblemdetector@v1.34.0
# Programs that are not diag's dependencies are installed here.
TOOLS ?= $(CURDIR)/bin/tools

.PHONY: build share install uninstall dist test test-race test-real lab bench profile bench-fleet lint clean

build:
	$(BUILD) -tags '$(TAGS)' -o bin/diag ./cmd/diag

# Man pages and completions.
share: build
	rm -rf bin/share && mkdir -p bin/share/man
	bin/diag man bin/share/man && gzip -9n bin/share/man/*
	for shell in bash zsh fish; do bin/diag completion $$shell >bin/share/diag.$$shell || exit; done

ROOT = $(DESTDIR)$(PREFIX)
COMPLETIONS = bash:bash-completion/completions/diag zsh:zsh/site-functions/_diag fish:fish/vendor_completions.d/diag.fish

# sudo often finds no go; what `make share` built is then installed.
install: $(if $(shell command -v go),share)
	install -d $(ROOT)/bin $(ROOT)/share/man/man1 $(ROOT)/lib/systemd/system
	install -m 755 bin/diag $(ROOT)/bin/
	install -m 644 bin/share/man/* $(ROOT)/share/man/man1/
	install -d $(ROOT)/share/diag && cp -r packaging/monitoring $(ROOT)/share/diag/
	install -m 644 packaging/*.service $(ROOT)/lib/systemd/system/
	for c in $(COMPLETIONS); do to=$(ROOT)/share/$${c#*:}; install -d $${to%/*} && install -m 644 bin/share/diag.$${c%:*} $$to || exit; done

uninstall:
	rm -f $(ROOT)/bin/diag $(ROOT)/share/man/man1/diag.1.gz $(ROOT)/share/man/man1/diag-*.1.gz $(ROOT)/lib/systemd/system/diag-*.service
	rm -rf $(ROOT)/share/diag
	for c in $(COMPLETIONS); do rm -f $(ROOT)/share/$${c#*:}; done

dist: share $(TOOLS)/nfpm
	rm -rf dist && mkdir dist
	for os in $(OSES); do for arch in $(ARCHES); do \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch $(BUILD) -o dist/diag_$(VERSION)_$${os}_$$arch ./cmd/diag || exit; done; done
	for arch in $(ARCHES); do for format in deb rpm; do \
		VERSION=$(VERSION) ARCH=$$arch $(TOOLS)/nfpm package -f packaging/nfpm.yaml -p $$format -t dist/ || exit; done; done
	cd dist && $$(command -v sha256sum || echo shasum -a 256) diag* >SHA256SUMS

$(TOOLS)/nfpm:
	GOBIN=$(TOOLS) go install $(NFPM)

$(TOOLS)/victoria-logs:
	GOBIN=$(TOOLS) go install $(VICTORIALOGS)

# go install refuses a module that has replace directives, so $(call tool,PACKAGE@VERSION) builds it from an empty one.
tool = folder=$$(mktemp -d) && cd $$folder && go mod init tool && go get $(1) && CGO_ENABLED=0 go build -o $@ $(firstword $(subst @, ,$(1))) && rm -r $$folder

$(TOOLS)/etcd-3.6:
	$(call tool,$(ETCD))

$(TOOLS)/crictl:
	$(call tool,$(CRICTL))

# With its plugins, and without the parts that take long to build.
$(TOOLS)/node-problem-detector: export GOFLAGS = -tags=disable_stackdriver_exporter,disable_system_log_monitor,disable_system_stats_monitor
$(TOOLS)/node-problem-detector:
	$(call tool,$(DETECTOR))

test:
	go test ./...

# The stages of a source run at once, and the loops in assembly have twins in Go.
test-race:
	go test -race -tags purego ./internal/pipeline -run 'Cores|Following' -rapid.checks 15

# $(call real,FLAGS) runs the tests of realtest in a network and mount namespace of their own.
real = go test -c -tags real -o bin/realtest ./realtest && cd realtest && \
	PATH="$(TOOLS):$$PATH" DIAG=$(CURDIR)/bin/diag OUTER_MOUNTS=$$(readlink /proc/self/ns/mnt) unshare --net --mount \
	sh -c 'ip link set lo up && exec ../bin/realtest -test.timeout 30m $(1)'

# RUN selects tests, as go test -run does.
test-real: build $(TOOLS)/victoria-logs
	$(call real,-test.run "$(RUN)")

# RUN selects scenarios, RECORD=1 rewrites their recordings, and LAB has other flags. See docs/lab.md.
lab: $(TOOLS)/etcd-3.6 $(TOOLS)/crictl $(TOOLS)/node-problem-detector
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o bin/lab/programs/ ./cmd/diag ./lab
	PATH="$(TOOLS):$$PATH" bin/lab/programs/lab -cache $(TOOLS) -run '$(RUN)' $(if $(RECORD),-record) $(LAB)

bench: build
	go run ./bench bin/diag

# go build inlines more where this profile shows that time goes.
profile:
	CGO_ENABLED=0 go test -trimpath -pgo off ./cmd/diag -run - -bench Analyze -benchtime 5s -o /dev/null -cpuprofile cmd/diag/default.pgo

bench-fleet: build $(TOOLS)/victoria-logs
	$(call real,-test.run - -test.bench Fleet -test.benchtime 1x)

lint:
	go vet -tags '$(TAGS),real' ./...
	golangci-lint run --build-tags '$(TAGS),real'

clean:
	rm -rf bin dist
