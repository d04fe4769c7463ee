"""A card table in the browser: the reference frontend. Start it with `python -m examples.table`."""
