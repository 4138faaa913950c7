"""Analyses luck and skill: what the dice gave, and what the players made of them."""
