"""What members and visitors are shown."""
