"""Discord's voice service. Only `calls` can be imported without the extra `voice`."""
