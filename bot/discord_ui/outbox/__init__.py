"""The way out: sending and editing messages, and watching that the channel still takes them."""
