"""What people read: games, history, statistics and standings."""
