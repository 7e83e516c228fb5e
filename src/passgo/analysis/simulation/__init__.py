"""Many games between bots: planning them, playing them in batches and counting them."""
