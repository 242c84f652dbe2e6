// Package ladder is the rules by which a person solves Masyu, rung by rung. It grades
// puzzles, thins them and explains them.
//
// Everything here starts from a known answer. That never adds a deduction. It only
// skips the assumptions that agree with the answer, which cannot break a rule.
package ladder
