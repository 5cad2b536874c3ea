"""A screen that the whole room watches. It takes no seat, and shows only what is public."""
