"""What lasts for one visit, behind the screens: its options, its voice, and what it sends and opens."""
