package desk

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/project"
	"pearlbook/engine/diag"
)

//go:embed page/*.html page/*.css page/*.js page/*.svg
var pageFiles embed.FS

const (
	// maxRequest is in bytes. The largest board, in the longest format, takes a small part of it.
	maxRequest = 1 << 20
	// The page runs only its own scripts. The player and a site, which it shows in frames, have styles in their HTML.
	contentPolicy = "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)

// Listen opens a port of the loopback address, or any that is free for 0.
func Listen(p *project.Project, port uint16) (*Desk, error) {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return nil, fmt.Errorf("cannot use the port %d: %w\n  Choose another with --port, or 0 for any that is free", port, errors.Unwrap(err))
	}
	d := &Desk{project: p, listener: listener, secret: rand.Text(), again: make(chan struct{}, 1)}
	d.Address = fmt.Sprintf("http://%s/%s/", listener.Addr(), d.secret)
	d.status = status{File: p.Path, Work: map[int64]*work{}, changed: make(chan struct{})}
	return d, nil
}

// Serve follows the project's files and answers the page until ctx ends.
func (d *Desk) Serve(parent context.Context) error {
	const patience, maxHeader = 10 * time.Second, 64 << 10
	ctx, cancel := context.WithCancel(parent)
	server := &http.Server{
		Handler: d.guard(d.routes()), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: patience, MaxHeaderBytes: maxHeader,
	}
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()
	running.Go(func() {
		d.follow(ctx)
		_ = server.Close() // which can only fail to close the port
		// Files that are being written must be finished or taken back before the program ends.
		d.working.Lock()
		defer d.working.Unlock()
	})
	if err := server.Serve(d.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// guard passes on the requests of the page itself, without the secret that their paths start with.
// Checking Host defeats a site whose name has been pointed at this computer.
func (d *Desk) guard(next http.Handler) http.Handler {
	_, port, _ := net.SplitHostPort(d.listener.Addr().String())
	port = strings.TrimSuffix(":"+port, ":80") // which a browser leaves out
	next = http.StripPrefix("/"+d.secret, http.MaxBytesHandler(next, maxRequest))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		secret, _, closed := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch origin := r.Header.Get("Origin"); {
		case r.Host != "127.0.0.1"+port && r.Host != "localhost"+port, origin != "" && origin != "http://"+r.Host,
			subtle.ConstantTimeCompare([]byte(secret), []byte(d.secret)) == 0:
			http.Error(w, "Open the whole address that pearlbook serve printed. It is another each time.", http.StatusForbidden)
		case !closed:
			http.Redirect(w, r, "/"+secret+"/", http.StatusFound)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (d *Desk) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, answer := range map[string]answerer{
		"GET /status":                  d.nextStatus,
		"GET /puzzles":                 d.withBook(d.puzzles),
		"GET /boards/{id}":             d.withBook(board),
		"GET /boards/{id}/steps":       d.withBook(steps),
		"GET /boards/{id}/play/{file}": d.withBook(player),

		"GET /editions/{edition}/{design}":              d.withBook(d.plan),
		"GET /editions/{edition}/{design}/findings":     d.withBook(findings),
		"GET /editions/{edition}/{design}/pages/{page}": d.withBook(d.page),
		"GET /editions/{edition}/{design}/site/{file}":  d.withBook(d.page),

		"POST /candidates": d.withEditor("Making candidates", d.candidates),
		"POST /grade":      d.withEditor("Grading the puzzle", d.grade),
		"POST /pick":       d.change("Taking the candidate", pick),
		"POST /guest":      d.change("Taking the puzzle", guest),
		"POST /move":       d.change("Moving the puzzle", move),
		"POST /title":      d.change("Naming the puzzle", title),
		"POST /undo":       d.withEditor("Undoing", d.undo),
		"POST /write":      d.write,
		"POST /stop":       d.stop,
		"POST /resume":     d.resume,
	} {
		mux.Handle(pattern, answer)
	}
	page, _ := fs.Sub(pageFiles, "page") // the name is valid
	mux.Handle("GET /", http.FileServerFS(page))
	return mux
}

// answerer returns a value to be sent as JSON. If that is a map[string][]byte, it holds files by name,
// and the one that the path names as {file} is sent. An error is sent as {"problems": [...]}.
type answerer func(*http.Request) (any, error)

type object = map[string]any

var errNotFound = errors.New("the book has no such part")

func (answer answerer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	result, err := answer(r)
	if files, areFiles := result.(map[string][]byte); areFiles && err == nil {
		if data, found := files[r.PathValue("file")]; found {
			http.ServeContent(w, r, r.PathValue("file"), time.Time{}, bytes.NewReader(data))
			return
		}
		err = errNotFound
	}
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		w.WriteHeader(codeOf(err))
		result = object{"problems": problemsOf(err), "stopped": errors.Is(err, context.Canceled)}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // which would swell each SVG, and JSON is never read as HTML
	_ = encoder.Encode(result)   // it fails only if the page has gone
}

func codeOf(err error) int {
	switch {
	case errors.Is(err, errNotFound):
		return http.StatusNotFound
	case errors.Is(err, book.ErrLockChanged):
		return http.StatusConflict
	case errors.As(err, new(*http.MaxBytesError)):
		return http.StatusRequestEntityTooLarge
	}
	return http.StatusUnprocessableEntity
}

// view is a request to see part of the last good book, with what its path names.
type view struct {
	*http.Request
	book    *book.Book
	edition spec.Edition // in the design that is named; by default the first, in its own
	puzzle  book.Entry   // with its steps as Explained
}

// ownDesign stands in a path for the design that the spec gives an edition.
const ownDesign = "own"

// withBook looks up the puzzle, edition and design that a path names, and answers "not found" if one is unknown.
func (d *Desk) withBook(answer func(view) (any, error)) answerer {
	return func(r *http.Request) (any, error) {
		shown := d.now().Book
		known, _ := d.boards.Load(r.PathValue("id"))
		puzzle, found := known.(book.Entry)
		if shown == nil || r.PathValue("id") != "" && !found {
			return nil, errNotFound
		}
		b := shown.book
		i := slices.Index(project.EditionNames(b.Spec), r.PathValue("edition"))
		switch design, builtIn := spec.Design(r.PathValue("design")); {
		case r.PathValue("edition") == "":
			return answer(view{r, b, b.Editions[0], puzzle})
		case i >= 0 && builtIn:
			return answer(view{r, b, b.Editions[i].WithDesign(design), puzzle})
		case i >= 0 && r.PathValue("design") == ownDesign:
			return answer(view{r, b, b.Editions[i], puzzle})
		}
		return nil, errNotFound
	}
}

// number returns a part of a request's path or query, or -1 if that is no number.
func number(r *http.Request, name string) int {
	if n, err := strconv.Atoi(r.PathValue(name) + r.FormValue(name)); err == nil {
		return n
	}
	return -1
}

// problem is a [diag.Problem] in the parts that the page sets apart.
type problem struct {
	Place   string `json:"place"`
	Edition string `json:"edition"`
	Message string `json:"message"`
	Excerpt string `json:"excerpt"`
	Remedy  string `json:"remedy"`
	Warning bool   `json:"warning"`
}

// problemsOf takes any error but [diag.Problems] for one message, with its remedy on the lines after the first.
func problemsOf(err error) (all []problem) {
	problems, known := errors.AsType[diag.Problems](err)
	if err != nil && !known {
		message, remedy, _ := strings.Cut(err.Error(), "\n")
		return []problem{{Message: message, Remedy: strings.TrimSpace(remedy)}}
	}
	for _, p := range problems {
		all = append(all, problem{p.Place.String(), p.Edition, p.Message, p.Place.Excerpt(), p.Hint, p.Warning})
	}
	return all
}
