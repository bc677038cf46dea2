"""The veteran of Operation Shock Troop, for both sides."""
