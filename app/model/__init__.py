"""What a paste turns into: people, a card, an event and notes. It knows nothing of how they were read."""
