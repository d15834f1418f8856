"""What players have learned."""
