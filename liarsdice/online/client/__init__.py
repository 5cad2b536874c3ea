"""One phone at an online table: its connection, what it signs, and the table that it shows."""
