"""Games in bulk: batches and their statistics."""
