"""What screens are built with: markup, controls, the stage and the routes."""
