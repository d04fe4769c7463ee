"""Programs built on trickcore's public API."""
