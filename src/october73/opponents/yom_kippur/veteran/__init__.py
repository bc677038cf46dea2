"""How the veteran plays Yom Kippur."""
