"""Part III: the air turn."""
