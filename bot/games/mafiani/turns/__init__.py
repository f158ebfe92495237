"""The course of a game: the deal, night and day, the verdict, deaths and victory."""
