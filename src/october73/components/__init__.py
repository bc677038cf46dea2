"""Reads and checks the maps, counters, tables and scenarios that games are built from."""
