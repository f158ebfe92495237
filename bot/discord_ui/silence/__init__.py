"""Keeps the dead quiet, and everyone at night, and puts the server back as it was."""
