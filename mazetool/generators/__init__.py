"""Seed -> Spec. Start with recipe.py."""
