"""HTTP: thin routes over the hall, and the browser app's files."""
