"""How the computer plays Operation Shock Troop."""
