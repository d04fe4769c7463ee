"""What lies on the table: a trick, or a dominoes layout."""
