package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/layouts"
)

var pictureNames = slice.Map(engine.Pictures(), func(p engine.Picture) string { return p.Name })

var picturesCommand = command{
	use:   "pictures [NAME...]",
	short: "Show the built-in pictures",
	long: `Pictures shows what the recipe key "picture" can name, each with its season and the size
of its board. Given names, it prints their rows, to save in a file and change.`,
	example: `  pearlbook pictures
  pearlbook pictures tree > my-tree.txt
  pearlbook generate --picture tree --difficulty hard`,
	choices: pictureNames,
	run: func(_ context.Context, args []string) error {
		if len(args) == 0 {
			return showPictures()
		}
		var blocks []string
		for _, name := range args {
			i := slices.Index(pictureNames, strings.ToLower(name))
			if i < 0 {
				return usagef("unknown picture %s\n  %s", diag.Quote(name), diag.Choices(name, pictureNames))
			}
			blocks = append(blocks, fmt.Sprintf("# %s\n%s", pictureNames[i], strings.Join(engine.Pictures()[i].Rows, "\n")))
		}
		say("%s", strings.Join(blocks, "\n\n"))
		return nil
	},
}

// showPictures draws each picture under its name. A terminal's cells are tall, so a mark takes two.
func showPictures() error {
	pearls := strings.NewReplacer(".", " ·", "x", " ·", "b", " ●", "w", " ○")
	for _, p := range engine.Pictures() {
		recipe, _ := engine.Recipe{Picture: p.Name}.Complete() // a built-in name is valid
		say("%s (%s, %s)\n %s\n", p.Name, p.Season, recipe.Size, pearls.Replace(strings.Join(p.Rows, "\n ")))
	}
	return nil
}

var techniquesCommand = command{
	use:   "techniques",
	short: "List the solving techniques, the simplest first",
	long: `Techniques lists what the recipe key "technique" can name, each with the difficulty that
it implies. Such a puzzle's explained solve needs that rule, and none further down the list.`,
	example: `  pearlbook techniques
  pearlbook generate --technique diagonal-whites`,
	run: func(context.Context, []string) error {
		table := newTable()
		for _, name := range engine.RecipeChoices("technique") {
			recipe, _ := engine.Recipe{Technique: name}.Complete() // a built-in name is valid
			fmt.Fprintf(table, "%s\t%s\t%s\n", name, recipe.Difficulty, engine.Step{Rule: name}.Title(nil))
		}
		return table.Flush()
	},
}

var designsCommand = command{
	use:   "designs [NAME]",
	short: "List the built-in book designs, or print one to start from",
	long: `Designs lists the looks that a spec or an edition can name with "design: NAME".
With a name, it prints that design's file. Save it, change it, and name it with "design: FILE".`,
	example: `  pearlbook designs
  pearlbook designs almanac > house.yaml`,
	choices: layouts.Designs(),
	run: func(_ context.Context, args []string) error {
		if len(args) == 0 {
			table := newTable()
			for _, name := range layouts.Designs() {
				design, _ := spec.Design(name)
				fmt.Fprintf(table, "%s\t%s\n", name, design.Summary)
			}
			return table.Flush()
		}
		file, ok := layouts.DesignFile(strings.ToLower(args[0]))
		if !ok {
			return diag.Problems{{Message: "unknown design " + diag.Quote(args[0]), Hint: diag.Choices(args[0], layouts.Designs())}}
		}
		_, err := stdout.Write(file)
		return err
	},
}

var boardFlag = choiceFlag("board", "use the words of the board `STYLE`: %s", spec.Cells, spec.Dots)

var labelsCommand = command{
	use:   "labels",
	short: "Print every fixed word of a book, to translate",
	long: `Labels prints the headings, captions, introduction and every other fixed text, as YAML.
Save it, change the words, and name the file in the spec with "labels: FILE".`,
	example: `  pearlbook labels > italian.yaml
  pearlbook labels --language de > german.yaml
  pearlbook labels --board dots > words.yaml`,
	flags: []string{"language", "board"},
	run: func(context.Context, []string) error {
		file, err := spec.LabelsFile(*languageFlag, *boardFlag)
		if err == nil {
			_, err = stdout.Write(file)
		}
		return err
	},
}

var schemaCommand = command{
	use:   "schema",
	short: "Print the spec's JSON Schema, for editors",
	long: `Schema prints a JSON Schema, with which an editor completes a spec's keys and marks its
mistakes. Save it beside the spec. Editors that use the YAML language server, such as
VS Code with its YAML extension, then need this as the spec's first line:

  # yaml-language-server: $schema=pearlbook.schema.json`,
	example: "  pearlbook schema > pearlbook.schema.json",
	run: func(context.Context, []string) error {
		_, err := stdout.Write(spec.Schema())
		return err
	},
}
