"""What helps a player to see, review and learn. None of it tells what is sealed."""
