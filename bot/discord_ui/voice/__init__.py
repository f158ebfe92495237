"""The narrator in a voice channel. It only follows the game, which never waits for it."""
