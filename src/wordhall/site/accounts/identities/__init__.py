"""Who players are at the site's sign-on provider."""
