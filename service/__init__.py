"""Scorekeeper. These modules are internal: the HTTP API and the command line are the interface."""
