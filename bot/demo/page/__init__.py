"""The demo's web page: a small Discord client that draws whatever the bot sends and knows no game."""

from bot.demo.page.routes import Page

__all__ = ["Page"]
