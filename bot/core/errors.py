"""The failure that whoever starts the bot can put right."""


class SetupError(Exception):
    """Its message is one line naming the cause and the cure, and is shown in place of a traceback."""
