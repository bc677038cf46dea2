"""Sensible plans, which a player may accept or edit. Nothing here decides what is legal."""
