"""Leagues and tournaments: their points, tables, draws and cuts, and the players' ratings."""
