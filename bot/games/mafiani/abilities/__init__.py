"""Carries out what the roles declare: who may do what, and what a night comes to."""
