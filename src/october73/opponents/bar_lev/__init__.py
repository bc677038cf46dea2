"""How the recruit plays Bar-Lev."""
