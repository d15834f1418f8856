"""Letter Connect: two players join letters with lines, and who has no move loses."""
