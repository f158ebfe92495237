"""What is said of a game of Mafiáni, whatever medium then shows or speaks it."""
