"""The way in by command or click: the router, a request and its reply, and what every game answers."""
