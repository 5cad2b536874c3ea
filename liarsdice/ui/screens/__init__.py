"""The screens. Each draws itself, and says as it does so what each control does."""
