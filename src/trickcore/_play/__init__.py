"""Playing by the rules: deals, views, games and matches."""
