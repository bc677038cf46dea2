"""The advanced game: the chapters that add to the basic rules, or replace them."""
