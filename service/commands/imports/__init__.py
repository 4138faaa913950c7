"""Imports a spreadsheet's games into a club, all or none."""
