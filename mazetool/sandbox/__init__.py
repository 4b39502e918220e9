"""Untrusted processes: their scratch folders, their limits and their confinement."""
