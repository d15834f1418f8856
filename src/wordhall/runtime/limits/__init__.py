"""How much of the site one caller may take."""
