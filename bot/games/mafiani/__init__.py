"""The rules of Mafiáni."""
