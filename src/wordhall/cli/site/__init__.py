"""The commands that run a site: `serve`, `admin`, `backup` and `restore`."""
