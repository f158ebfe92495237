"""How several processes share the servers between them."""
