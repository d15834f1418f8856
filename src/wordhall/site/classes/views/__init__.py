"""What teachers and pupils are shown."""
