"""What players do besides their turns: leaving, motions, claims and talk."""
