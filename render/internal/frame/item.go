package frame

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"
)

// Item is something painted on a page: a [Path], [Text], [Image], [Stamp] or [Frame], held by value.
type Item interface {
	// Bounds returns the rectangle that holds all of the item's ink.
	Bounds() Rect
}

// Stroke is a pen. The zero Stroke draws nothing.
type Stroke struct {
	Color Color
	Width float64
	Round bool    // round ends and joins; otherwise flat ends and mitred right angles
	Dash  float64 // the length of each dash and of each gap; 0 for a solid line
}

// Path is one or more lines through points, filled and then stroked.
type Path struct {
	Lines  [][]Point
	Closed bool    // each line's last point joins its first
	Corner float64 // how far before and after each corner a line curves; 0 for sharp corners
	Fill   Color
	Stroke Stroke

	Origin Point   // where the points are measured from
	Unit   float64 // if set, the lines are filled boxes that count squares of this side, which makes a QR code short to write
}

// Point returns where one of the path's points lies.
func (p Path) Point(at Point) Point {
	unit := cmp.Or(p.Unit, 1)
	return p.Origin.Add(at.X*unit, at.Y*unit)
}

// Line returns the open path through some points.
func Line(stroke Stroke, points ...Point) Path {
	return Path{Lines: [][]Point{points}, Stroke: stroke}
}

// Rectangle returns the path around a rectangle.
func Rectangle(r Rect, fill Color, stroke Stroke) Path {
	return Path{Lines: [][]Point{r.Corners()}, Closed: true, Fill: fill, Stroke: stroke}
}

// Disc returns a circle about the origin.
func Disc(radius float64, fill Color, stroke Stroke) Path {
	disc := Rectangle(Rect{}.Inset(-radius), fill, stroke)
	disc.Corner = radius
	return disc
}

// Stamp is one item painted with its origin at each of some points. A file holds
// the item once, however many stamps have its like, which keeps a large book small.
type Stamp struct {
	Item Item
	At   []Point
}

// Discs returns a disc about each of some centres.
func Discs(radius float64, fill Color, stroke Stroke, centers ...Point) Stamp {
	return Stamp{Disc(radius, fill, stroke), centers}
}

// Lattice repeats an item in columns and rows that are a step apart, from a first place at the top left.
func Lattice(item Item, first Point, cols, rows int, step float64) Stamp {
	across, down := make([]Point, cols), make([]Point, rows)
	for i := range across {
		across[i].X = float64(i) * step
	}
	for i := range down {
		down[i].Y = float64(i) * step
	}
	return Stamp{Stamp{Stamp{item, across}, down}, []Point{first}}
}

// Grid returns the lines between square cells whose top left corner is at a point, without a line around them.
func Grid(at Point, cols, rows int, cell float64, stroke Stroke) Stamp {
	ends := make([]Point, 0, 2*(cols+rows))
	start := 1.5 * stroke.Dash // which centres a dash on each crossing
	for col := 1; col < cols; col++ {
		ends = append(ends, Point{float64(col) * cell, start}, Point{float64(col) * cell, float64(rows) * cell})
	}
	for row := 1; row < rows; row++ {
		ends = append(ends, Point{start, float64(row) * cell}, Point{float64(cols) * cell, float64(row) * cell})
	}
	lines := slices.AppendSeq(make([][]Point, 0, cols+rows), slices.Chunk(ends, 2))
	return Stamp{Path{Lines: lines, Stroke: stroke}, []Point{at}}
}

// Image is an opaque picture that fills a rectangle.
type Image struct {
	Name          string // its file, for messages
	Box           Rect
	Width, Height int // in pixels
	Space         Space
	Pixels        []byte // a byte a channel, row by row from the top
	JPEG          []byte // the same pixels as a grey or RGB file that may be stored as it is; or nil
}

// String leaves out the pixels, which may be millions.
func (i Image) String() string { return fmt.Sprintf("image %s pixels %dx%d", i.Box, i.Width, i.Height) }

// ColorAt returns the colour of the pixel nearest to a point of the page.
func (i Image) ColorAt(at Point) Color {
	col := min(max(int(Rounded((at.X-i.Box.Left)/i.Box.Width()*float64(i.Width), 3)), 0), i.Width-1)
	row := min(max(int(Rounded((at.Y-i.Box.Top)/i.Box.Height()*float64(i.Height), 3)), 0), i.Height-1)
	return i.Space.Color(i.Pixels[(row*i.Width+col)*i.Space.Channels():])
}

// RGBA returns the pixels as a screen shows them.
func (i Image) RGBA() *image.RGBA {
	size := image.Rect(0, 0, i.Width, i.Height)
	rgba := image.NewRGBA(size)
	switch i.Space {
	case GreySpace:
		draw.Draw(rgba, size, &image.Gray{Pix: i.Pixels, Stride: i.Width, Rect: size}, image.Point{}, draw.Src)
	case CMYKSpace:
		draw.Draw(rgba, size, &image.CMYK{Pix: i.Pixels, Stride: 4 * i.Width, Rect: size}, image.Point{}, draw.Src)
	default:
		for n := range i.Width * i.Height {
			copy(rgba.Pix[4*n:], i.Pixels[3*n:3*n+3])
			rgba.Pix[4*n+3] = math.MaxUint8
		}
	}
	return rgba
}

// PrintDPI is the pixels to an inch that printers ask of an image.
const PrintDPI = 300
