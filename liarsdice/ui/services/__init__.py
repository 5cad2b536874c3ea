"""Services behind the screens: the settings, the language, sound and speech, and links and files."""
