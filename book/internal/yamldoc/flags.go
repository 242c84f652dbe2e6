package yamldoc

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Flag is a key that is given on the command line.
type Flag struct {
	Name   string // what messages call it, such as "--font"
	Key    string // such as "fonts.regular"
	Value  string // empty if the flag is not given
	IsItem bool   // whether the value is one of a list that the key holds
}

// Flags returns a mapping that holds some flags' keys. The place of each is its flag's name.
func (r *Reader) Flags(flags []Flag) Value {
	doc := r.newDocument("", "")
	doc.root, doc.flags = &yaml.Node{Kind: yaml.MappingNode}, map[*yaml.Node]string{}
	for _, flag := range flags {
		if flag.Value == "" {
			continue
		}
		node := doc.root
		for name := range strings.SplitSeq(flag.Key, ".") {
			i := slices.IndexFunc(node.Content, func(n *yaml.Node) bool { return n.Style == 0 && n.Value == name })
			if i < 0 {
				i = len(node.Content)
				node.Content = append(node.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: name}, &yaml.Node{Kind: yaml.MappingNode})
				doc.flags[node.Content[i]], doc.flags[node.Content[i+1]] = flag.Name, flag.Name
			}
			node = node.Content[i+1]
		}
		value := yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: flag.Value}
		if flag.IsItem {
			node.Kind, node.Content, doc.flags[&value] = yaml.SequenceNode, append(node.Content, &value), flag.Name
		} else {
			*node = value
		}
	}
	return doc.top("flags")
}
