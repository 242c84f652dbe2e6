// Package browser drives Chromium for tests. They wait on conditions and never for time to pass, so a busy machine fails none.
package browser

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"pearlbook/golden/kit/need"
)

// Patience only ends a test that hangs.
const Patience = 3 * time.Minute

// Stop closes Chromium, if it was started. TestMain calls it.
var Stop = func() {}

// chromium starts the one browser that a package's tests share.
var chromium = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Each tab would otherwise load the address bar's own pages, which cost more than most tests.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(Patience))
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	Stop = func() {
		_ = chromedp.Cancel(ctx)
		free()
	}
	return ctx, chromedp.Do(ctx)
})

// Open returns a tab for the pages under an address. Its test fails if one asks for anything
// from elsewhere, or logs an error that holds none of the expected texts.
func Open(t *testing.T, base string, expected ...string) *Tab {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs a browser")
	}
	need.Tool(t, "chromium")
	shared, err := chromium()
	need.NoError(t, err)
	var mutex sync.Mutex
	var complaints []string
	ctx, closeTab := chromedp.NewContext(shared, chromedp.WithListener(func(event any) {
		text := complaint(event, base)
		if text != "" && !slices.ContainsFunc(expected, func(part string) bool { return strings.Contains(text, part) }) {
			mutex.Lock()
			defer mutex.Unlock()
			complaints = append(complaints, text)
		}
	}))
	ctx, cancel := context.WithTimeout(ctx, Patience)
	t.Cleanup(func() {
		closeTab()
		cancel()
		mutex.Lock()
		defer mutex.Unlock()
		for _, text := range complaints {
			t.Error(text)
		}
	})
	b := &Tab{T: t, Ctx: ctx, Base: base, First: ":root"}
	b.Do(chromedp.EmulateViewport(1200, 800))
	return b
}

func complaint(event any, base string) string {
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if address := e.Request.URL; !strings.HasPrefix(address, base) && !strings.HasPrefix(address, "data:") && !strings.HasPrefix(address, "blob:") {
			return "the page asked for " + address
		}
	case *runtime.EventExceptionThrown:
		return "the page threw " + e.ExceptionDetails.Exception.Description
	case *runtime.EventConsoleAPICalled:
		return fmt.Sprintf("the page called console.%s", e.Type)
	case *cdplog.EventEntryAdded:
		if e.Entry.Level == "error" {
			return "the browser logged " + e.Entry.Text
		}
	}
	return ""
}
