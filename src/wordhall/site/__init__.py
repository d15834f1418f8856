"""What the site does, with a folder for each feature."""
