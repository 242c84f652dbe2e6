package golden

import (
	"flag"
	"fmt"
	"go/types"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"pearlbook/internal/testkit/need"
)

// releasedAPI lists what the latest release exports, a fact on each line, as Go's own api files do.
// x/exp/apidiff cannot serve here: it calls a type that moved behind an alias a break.
const releasedAPI = "testdata/api.txt"

var release = flag.String("release", "", "record the API of the checkout in this `folder` as released")

func TestTheReleasedAPIStillHolds(t *testing.T) {
	if *release != "" {
		if err := os.WriteFile(releasedAPI, []byte(strings.Join(apiOf(t, *release), "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	released, err := os.ReadFile(releasedAPI)
	if err != nil {
		t.Fatal(err)
	}
	current := apiOf(t, need.Root(t))
	for line := range strings.Lines(string(released)) {
		if fact := strings.TrimSpace(line); !slices.Contains(current, fact) {
			t.Errorf("this was released, and no longer holds: %s", fact)
		}
	}
}

var qualifiedName = regexp.MustCompile(`pearlbook/[\w/]+\.\w+`)

// apiOf returns the facts of a checkout's public packages. A type goes by the name of its public alias.
func apiOf(t *testing.T, folder string) []string {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: folder},
		"./engine", "./book", "./render", "./layouts", "./fonts")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("cannot load %s: %v", folder, err)
	}
	var facts []string
	aliases := map[string]string{}
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			object := p.Types.Scope().Lookup(name)
			if !object.Exported() {
				continue
			}
			if named, ok := object.(*types.TypeName); ok && named.IsAlias() {
				aliases[types.Unalias(named.Type()).String()] = p.PkgPath + "." + name
			}
			facts = append(facts, factsOf(p.Name+"."+name, object)...)
		}
	}
	for i, fact := range facts {
		facts[i] = qualifiedName.ReplaceAllStringFunc(fact, func(name string) string {
			if alias, ok := aliases[name]; ok {
				name = alias
			}
			return strings.TrimPrefix(name, module)
		})
	}
	slices.Sort(facts)
	return facts
}

func factsOf(name string, object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, object.Type(), object.Val().ExactString())}
	case *types.Var:
		return []string{fmt.Sprintf("var %s %s", name, describe(object.Type()))}
	case *types.Func:
		return []string{name + " " + describe(object.Type())}
	}
	var facts []string
	if fields, isStruct := object.Type().Underlying().(*types.Struct); isStruct {
		facts = append(facts, "type "+name+" struct")
		for i := range fields.NumFields() {
			if field := fields.Field(i); field.Exported() {
				kind := map[bool]string{false: "field", true: "embedded"}[field.Embedded()]
				facts = append(facts, strings.TrimSpace(fmt.Sprintf("%s %s.%s %s %s", kind, name, field.Name(), describe(field.Type()), fields.Tag(i))))
			}
		}
	} else {
		facts = append(facts, "type "+name+" "+describe(object.Type().Underlying()))
	}
	if types.Comparable(object.Type()) {
		facts = append(facts, "type "+name+" is comparable")
	}
	for receiver, typ := range map[string]types.Type{name: object.Type(), "*" + name: types.NewPointer(object.Type())} {
		for method := range types.NewMethodSet(typ).Methods() {
			if method.Obj().Exported() {
				facts = append(facts, fmt.Sprintf("method (%s).%s %s", receiver, method.Obj().Name(), describe(method.Type())))
			}
		}
	}
	return facts
}

// describe spells a type without the names of parameters, on which no caller depends.
func describe(typ types.Type) string {
	signature, isFunc := typ.(*types.Signature)
	if !isFunc {
		return typ.String()
	}
	list := func(tuple *types.Tuple) string {
		var items []string
		for v := range tuple.Variables() {
			items = append(items, describe(v.Type()))
		}
		return "(" + strings.Join(items, ", ") + ")"
	}
	params := list(signature.Params())
	if signature.Variadic() {
		params += "..."
	}
	return "func" + params + " " + list(signature.Results())
}
