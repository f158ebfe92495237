"""A person as the narrator: at a table on Discord, or in one room with one phone."""
