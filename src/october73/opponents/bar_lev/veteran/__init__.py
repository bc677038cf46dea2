"""How the veteran plays Bar-Lev."""
