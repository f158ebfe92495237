"""Icons, which are the same in every language, in Discord and in a terminal."""

GENTLE = "gentle"
# By wording: what `Translator.icon` shows in place of an icon. None of these may be a seat's emoji.
STAND_INS: dict[str | None, dict[str, str]] = {
    GENTLE: {
        "💀": "🧳",
        "🔪": "🦹",
        "🔫": "🤠",
        "🏹": "🐾",
        "👻": "✉️",
        "🪦": "🏕️",
        "🪓": "👺",
        "🕯️": "🦨",
        "⚱️": "🚧",
        "🧨": "🧲",
    },
}

MEDALS = "🥇🥈🥉"

_USES = {
    "🌙": "story-night",
    "☀️": "story-day",
    "🕵️": "story-called-in-vain highlight-cattani highlight-dead-cattani",
    "👉": "kill",
    "👻": "story-tie-broken story-tie-left",
    "🤔": "suspect",
    "🤝": "story-acquainted",
    "🔄": "story-became story-converted",
    "🎶": "story-charmed",
    "🛍️": "story-gift",
    "🌅": "story-revived",
    "🎲": "story-drawn",
    "💀": "story-killed fate",
    "🛡️": "story-saved",
    "🕊️": "story-no-victim story-reprieve",
    "📣": "story-tried",
    "⚖️": "story-executed highlight-vote",
    "✅": "true",
    "❌": "false",
    "🤥": "lie highlight-lie",
    "🎖️": "story-mayor",
    "🚪": "story-left",
    "🪑": "story-substitute",
    "💭": "story-suspected",
    "🗳️": "story-poll",
    "↪️": "story-changed",
    "🤐": "story-silent",
    "📜": "story-title",
    "🎯": "highlight-sharpest",
    "👃": "highlight-hunch",
    "🐍": "highlight-betrayal",
    "🎭": "highlight-disguise",
    "🌀": "highlight-weathervane",
    "🔪": "mafia",
    "🏆": "winner",
}
# By a message's key, or by a word that picks one of its variants.
ICONS = {use: icon for icon, uses in _USES.items() for use in uses.split()}
