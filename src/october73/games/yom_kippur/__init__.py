"""Yom Kippur (International Team): brigades, two-day turns and odds-based combat."""
