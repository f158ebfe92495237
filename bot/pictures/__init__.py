"""Drawings of games, made with Pillow."""
