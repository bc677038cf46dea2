"""What every game shares: hexes, dice, decisions, events and undo. It knows no game."""
