"""One module a screen. A screen draws itself, and in drawing says what each control does."""
