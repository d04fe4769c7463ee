"""Cards, sets of cards and the shuffle."""
