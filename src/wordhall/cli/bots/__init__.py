"""The commands for those who write bots: `match`, `arena`, `bot` and `train`."""
