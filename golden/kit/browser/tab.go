package browser

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"pearlbook/golden/kit/need"
)

// Tab is one tab of Chromium. A method that cannot do its work ends the test.
type Tab struct {
	*testing.T
	Ctx   context.Context
	Base  string // the address that its pages lie under
	First string // selects the element in which a script's $ looks before the rest of the page
}

// Do runs some actions.
func (b *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	need.NoError(b, chromedp.Do(b.Ctx, actions...))
}

// Eval returns the value of a script, in which $ finds an element.
func Eval[T any](b *Tab, format string, args ...any) T {
	b.Helper()
	prelude := fmt.Sprintf(`const $ = (s) => document.querySelector(%q + " " + s) ?? document.querySelector(s);`, b.First)
	script := fmt.Sprintf(format, args...)
	value, err := chromedp.Run(b.Ctx, chromedp.Evaluate[T]("{"+prelude+script+"}"))
	if err != nil {
		b.Fatalf("%.200s: %v", script, err)
	}
	return value
}

// Visit opens a page.
func (b *Tab) Visit(file string) { b.Helper(); b.Do(chromedp.Navigate(b.Base + file)) }

// Await asks until a condition holds. It avoids chromedp.Poll, which can hang in a tab that has loaded no page.
func (b *Tab) Await(condition string) {
	b.Helper()
	for ticks := time.Tick(10 * time.Millisecond); !Eval[bool](b, "Boolean(%s)", condition); {
		<-ticks
	}
}

// Want fails the test unless a condition holds now.
func (b *Tab) Want(condition string, args ...any) {
	b.Helper()
	if !Eval[bool](b, "Boolean("+condition+")", args...) {
		b.Errorf("not so: "+condition, args...)
	}
}

// Settle returns once the page has been through a whole frame.
func (b *Tab) Settle() {
	b.Helper()
	Eval[int](b, `window.settled = false; requestAnimationFrame(() => requestAnimationFrame(() => window.settled = true))`)
	b.Await(`window.settled`)
}

// Text returns what an element shows.
func (b *Tab) Text(selector string) string {
	b.Helper()
	return Eval[string](b, `$(%q).innerText`, selector)
}

// Point is a place on the screen.
type Point struct{ X, Y float64 }

// Middle returns where an element is.
func (b *Tab) Middle(selector string) Point {
	b.Helper()
	return Eval[Point](b, `const r = $(%q).getBoundingClientRect(); ({X: r.x + r.width/2, Y: r.y + r.height/2})`, selector)
}

// Click brings an element into view, and clicks it with the mouse.
func (b *Tab) Click(selector string) {
	b.Helper()
	Eval[bool](b, `$(%q).scrollIntoView({block: "nearest"}); true`, selector)
	p := b.Middle(selector)
	b.Do(chromedp.MouseClickXY(p.X, p.Y))
}

// Keys types.
func (b *Tab) Keys(keys string, modifiers ...chromedp.Modifier) {
	b.Helper()
	b.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// UseDarkMode returns once the page has changed to it.
func (b *Tab) UseDarkMode() {
	b.Helper()
	dark := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}}
	_, err := chromedp.Call(b.Ctx, emulation.SetEmulatedMedia, dark)
	need.NoError(b, err)
	b.Await(`matchMedia("(prefers-color-scheme: dark)").matches && !document.getAnimations().length`)
}

// Screenshot returns what is in view, as a PNG.
func (b *Tab) Screenshot() []byte {
	b.Helper()
	picture, err := chromedp.Run(b.Ctx, chromedp.CaptureScreenshot())
	need.NoError(b, err)
	return picture
}

var pictureFolder = flag.String("pictures", "", "where some tests save the manual's screenshots")

// SavePicture saves a screenshot if the flag -pictures names a folder.
func (b *Tab) SavePicture(name string) {
	b.Helper()
	if *pictureFolder == "" {
		return
	}
	b.Await(`!document.getAnimations().length`)
	need.NoError(b, os.WriteFile(filepath.Join(*pictureFolder, name), b.Screenshot(), 0o644))
}
