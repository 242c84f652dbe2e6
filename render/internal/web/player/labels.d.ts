/** The book's labels that start with "play_", less that prefix. assets.go writes them above the scripts. */
declare const LABELS: Record<string, string>;
