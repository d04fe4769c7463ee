"""The table with no server: the export of its static files, and the Python that runs in them."""
