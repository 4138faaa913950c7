"""Turns what a client sent into typed values, or says what is wrong with it."""
