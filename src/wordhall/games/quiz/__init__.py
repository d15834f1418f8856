"""What the round and the race share: questions from a deck, their answers, and a room to join."""
