"""Trees, books, one-step choices, and one bounded call into the C search."""
