"""Discord's API and gateway, as the local Discord speaks them."""
