"""Operation Shock Troop: the Israeli counterstroke against Syria, 11 to 23 October."""
