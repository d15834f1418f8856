"""The results of games for two, the ratings that follow from them, and profiles."""
