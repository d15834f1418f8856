"""The commands for those who write bots: `match` and `train`."""
