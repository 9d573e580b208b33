"""Typed facts, from any record."""
