"""Recording answers, marking them again, and reporting on them."""
