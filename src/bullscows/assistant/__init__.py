"""Help with a game played elsewhere: the next guess, the wrong row, or a review."""
