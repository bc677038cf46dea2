"""Games as files: the saved-game format, and the replay that resumes play."""
