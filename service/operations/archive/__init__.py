"""The folder in which `serve` keeps each night's standings and a backup."""
