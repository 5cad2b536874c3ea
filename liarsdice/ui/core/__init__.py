"""What screens are built with: markup, controls, notices and the stack of open screens."""
