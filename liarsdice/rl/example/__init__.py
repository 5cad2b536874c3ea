"""A worked example: `python -m liarsdice.rl.example` trains a policy and writes it out as a bot."""
