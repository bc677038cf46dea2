"""How the recruit plays Yom Kippur."""
