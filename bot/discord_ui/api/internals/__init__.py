"""Every use of what discord.py keeps private or does not document. `test_internals.py` checks each one."""
