"""Who holds which secret, whose turn it is, and what each side may see."""
