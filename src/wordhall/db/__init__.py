"""The engine, transactions, paging, migrations and backup. It knows no feature's tables."""
