// Package golden holds the golden files, and the tests that read finished PDFs back.
// The command make golden rewrites the files.
package golden
