"""What teachers and pupils do."""
