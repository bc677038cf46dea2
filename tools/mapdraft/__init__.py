"""Drafts a hex map from GeoJSON, a height grid and a recipe. See docs/maps.md."""
