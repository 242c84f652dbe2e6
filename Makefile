VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
FUZZTIME ?= 20s

GO_BUILD = CGO_ENABLED=0 go build -trimpath -ldflags '-X main.version=$(VERSION)'
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
SHA256SUM = $(shell command -v sha256sum || echo shasum -a 256)

.PHONY: build test lint golden bench pgo fuzz dist notices clean

# The program, as ./pearlbook.
build:
	$(GO_BUILD) -o pearlbook ./cmd/pearlbook

# Every test. One that lacks an outside tool is skipped, or fails when CI=true.
test:
	go test ./...

# Needs golangci-lint.
lint:
	go vet ./...
	golangci-lint run ./...

# Rewrites the golden files. Read their diff before you commit it.
golden:
	UPDATE_GOLDEN=1 go test -count=1 ./...

# Times pearlbook beside Debian's sgt-pearl, for a few minutes.
bench: build
	go run ./cmd/tools/bench

# Profiles the generator again, for the compiler to optimise by. A stale profile only gains less.
# The pass through pprof names the program without its folder.
pgo:
	go test -trimpath -run '^$$' -bench Generate -benchtime 2s -cpuprofile engine.prof -o engine.test ./engine
	go tool pprof -proto -output cmd/pearlbook/default.pgo engine.test engine.prof
	rm engine.test engine.prof

# Draws the manual's pictures again. The pages need pdftoppm and ImageMagick, and the player and the desk Chromium.
.PHONY: pictures page-pictures screenshots
pictures: page-pictures screenshots
page-pictures:
	go run ./cmd/tools/pictures
screenshots:
	CI=true go test -count=1 -run ShowsBeside -p 1 ./render/internal/web ./cmd/pearlbook/internal/desk -pictures '$(CURDIR)/docs/pictures'

# Runs each fuzz test for FUZZTIME.
fuzz:
	@for package in $$(go list ./...); do \
		for name in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			echo "$$package $$name"; \
			go test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1s $$package || exit 1; \
		done; \
	done

# An archive for each platform, and their checksums, under dist/. Needs tar and zip.
dist:
	rm -rf dist
	$(MAKE) $(PLATFORMS:%=dist-%)
	cd dist && $(SHA256SUM) pearlbook-* > SHA256SUMS

# The manual links to configs/ and to the fonts' licences, so they keep their paths.
dist-%: NAME = pearlbook-$(VERSION)-$*
dist-%: TARGET = GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*))
dist-%:
	mkdir -p dist/$(NAME)/fonts
	$(TARGET) $(GO_BUILD) -o dist/$(NAME)/ ./cmd/pearlbook
	cp -R README.md CHANGELOG.md docs configs dist/$(NAME)/
	cp fonts/*.txt dist/$(NAME)/fonts/
	$(TARGET) $(MAKE) -s --no-print-directory notices > dist/$(NAME)/NOTICES.txt
	cd dist && $(if $(filter windows-%,$*),zip -qr $(NAME).zip,tar -czf $(NAME).tar.gz) $(NAME)
	rm -r dist/$(NAME)

# Prints the licence of Go and of each module that the program links.
notices:
	@{ echo "go $$(go env GOROOT)"; go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/pearlbook; } | \
		sort -u | while read -r module folder; do \
			printf '\n======== %s\n\n' "$$module"; \
			find "$$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort | tr '\n' '\0' | xargs -0 cat | grep '' || exit 1; \
		done

clean:
	rm -rf pearlbook dist
