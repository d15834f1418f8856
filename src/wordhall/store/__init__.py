"""SQL: game logs, players and word lists, and the migrations that keep old databases opening."""
