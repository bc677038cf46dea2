"""The veteran's planning, written once. A game's doctrine says only what things are worth."""
