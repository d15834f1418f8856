"""The rules of learning. They read no clock, disk or random source."""
