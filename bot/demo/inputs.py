"""What a Discord client checks and sends when someone uses a command, a component or a modal."""

from collections.abc import Mapping, Sequence

from discord import AppCommandOptionType as OptionType
from discord import ComponentType

from bot.demo.message import BUTTON, Message, button_label
from bot.demo.refusal import Refused
from bot.demo.simulator import Json, Simulator, components

_NESTING = (OptionType.subcommand.value, OptionType.subcommand_group.value)
_SELECTS = (ComponentType.select.value, ComponentType.user_select.value, ComponentType.channel_select.value)


def _named(candidates: Sequence[Json], name: str) -> Json | None:
    """An English name wins over another candidate's translation."""
    english = (c for c in candidates if c["name"] == name)
    localised = (c for c in candidates if name in (c.get("name_localizations") or {}).values())
    return next(english, None) or next(localised, None)


class Inputs:
    """Builds the `data` of one person's interactions in one channel."""

    def __init__(self, simulator: Simulator, user: int, channel: int) -> None:
        self._simulator, self._user, self._channel = simulator, user, channel
        self._resolved: dict[str, Json] = {}

    def command(self, line: str, values: Mapping[str, object]) -> Json:
        data, declared, sent = self._invocation(line)
        sent["options"] = self._options(line, declared, values)
        return self._with_resolved(data)

    def autocomplete(self, line: str, name: str, typed: str) -> Json:
        """Discord checks neither what is typed so far nor that the other options are there."""
        data, declared, sent = self._invocation(line)
        option = _named(declared, name)
        if option is None or not option.get("autocomplete"):
            raise Refused(f"/{line} completes no option {name!r}")
        sent["options"] = [{"name": option["name"], "type": option["type"], "value": typed, "focused": True}]
        return data

    def _invocation(self, line: str) -> tuple[Json, list[Json], Json]:
        """The data, the options that the command has, and the part of the data that takes their values."""
        first, *rest = line.removeprefix("/").split() or [""]
        command = _named(self._simulator.usable_commands(self._user, self._channel), first)
        if command is None:
            raise Refused(f"There is no command /{first} here")
        data: Json = {key: command[key] for key in ("id", "name", "type", "guild_id") if key in command}
        node, sent = command, data
        for word in rest:
            child = _named([o for o in node.get("options") or () if o["type"] in _NESTING], word)
            if child is None:
                raise Refused(f"There is no command /{line}")
            sent["options"] = [{"name": child["name"], "type": child["type"]}]
            node, sent = child, sent["options"][0]
        return data, node.get("options") or [], sent

    def _options(self, line: str, declared: list[Json], values: Mapping[str, object]) -> list[Json]:
        if any(option["type"] in _NESTING for option in declared):
            raise Refused(f"/{line} needs one of: {', '.join(option['name'] for option in declared)}")
        sent = {}
        for name, value in values.items():
            if (option := _named(declared, name)) is None:
                raise Refused(f"/{line} has no option {name!r}")
            value = self._option_value(line, option, value)
            sent[option["name"]] = {"name": option["name"], "type": option["type"], "value": value}
        if missing := [o["name"] for o in declared if o.get("required") and o["name"] not in sent]:
            raise Refused(f"/{line} needs {', '.join(missing)}")
        return list(sent.values())

    def _option_value(self, line: str, option: Json, value: object) -> object:
        if option["type"] == OptionType.user.value:
            return self._resolve_user(value)
        if option["type"] == OptionType.channel.value:
            return self._resolve_channel(value, option)
        choices = option.get("choices") or []
        if all(c["value"] != value for c in choices) and (choice := _named(choices, str(value))):
            value = choice["value"]
        self._simulator.check_option(line, option, value)
        return value

    def button(self, message: Message, name: str) -> Json:
        buttons = [part for part in message.components if part["type"] == BUTTON]
        button = next((b for b in buttons if name in (button_label(b), b.get("custom_id"))), None)
        if button is None:
            raise Refused(f"There is no button {name!r}, only {message.buttons}")
        if button.get("disabled") or "custom_id" not in button:
            raise Refused(f"The button {name!r} is disabled or only a link")
        return {"component_type": BUTTON, "custom_id": button["custom_id"], "id": button.get("id")}

    def selection(self, message: Message, values: Sequence[object], custom_id: str | None) -> Json:
        menus = [
            c for c in message.components if c["type"] in _SELECTS and custom_id in (None, c["custom_id"])
        ]
        refusal = Refused("There is no such menu")
        for menu in menus:
            try:
                chosen = self._choose(menu, values)
            except Refused as error:
                refusal = error
            else:
                data = {"component_type": menu["type"], "custom_id": menu["custom_id"], "id": menu.get("id")}
                return self._with_resolved(data | {"values": chosen})
        raise refusal

    def _choose(self, menu: Json, values: Sequence[object]) -> list[str]:
        if menu.get("disabled"):
            raise Refused("The menu is disabled")
        least, most = menu.get("min_values", 1), menu.get("max_values", 1)
        if not least <= len(values) <= most or len(set(values)) < len(values):
            raise Refused(f"The menu takes from {least} to {most} different choices")
        if menu["type"] == ComponentType.user_select.value:
            return [self._resolve_user(value) for value in values]
        if menu["type"] == ComponentType.channel_select.value:
            return [self._resolve_channel(value, menu) for value in values]
        offered = {option[key]: option["value"] for key in ("label", "value") for option in menu["options"]}
        if unknown := [value for value in values if str(value) not in offered]:
            raise Refused(f"The menu does not offer {unknown}")
        return [offered[str(value)] for value in values]

    def submission(self, modal: Json, values: Mapping[str, object]) -> Json:
        """`values` are keyed by each field's custom id or label."""
        left, rows = dict(values), []
        for row in modal["components"]:
            for field in (part for part in components([row]) if "custom_id" in part):
                label = row.get("label") or field.get("label") or field["custom_id"]
                value = left.pop(field["custom_id"] if field["custom_id"] in left else label, None)
                answer = {"type": field["type"], "custom_id": field["custom_id"]}
                answer |= self._answer(field, label, value)
                nested = {"component": answer} if "component" in row else {"components": [answer]}
                rows.append({"type": row["type"], **nested})
        if left:
            raise Refused(f"The form has no field {list(left)}")
        return self._with_resolved({"custom_id": modal["custom_id"], "components": rows})

    def _answer(self, field: Json, label: str, value: object) -> Json:
        required = field.get("required", True)
        if field["type"] in _SELECTS:
            if value is None:
                value = [option["value"] for option in field.get("options") or () if option.get("default")]
            chosen = value if isinstance(value, list | tuple) else [value]
            return {"values": self._choose(field, chosen) if chosen or required else []}
        if field["type"] != ComponentType.text_input.value:
            raise Refused(f"The local Discord cannot fill in a field like {label!r}")
        text = str(field.get("value") or "" if value is None else value)
        least, most = field.get("min_length") or 1, field.get("max_length") or 4000
        if (text or required) and not least <= len(text) <= most:
            raise Refused(f"{label!r} takes from {least} to {most} characters")
        return {"value": text}

    def _resolve_user(self, value: object) -> str:
        simulator, user = self._simulator, _identifier(value)
        self._resolved.setdefault("users", {})[str(user)] = simulator.user(user)
        guild = simulator.guild_of(self._channel)
        if guild is not None and simulator.is_member(guild, user):
            member = simulator.member(guild, user)
            del member["user"]
            member["permissions"] = str(simulator.permissions(user, self._channel).value)
            self._resolved.setdefault("members", {})[str(user)] = member
        return str(user)

    def _resolve_channel(self, value: object, field: Json) -> str:
        simulator, channel = self._simulator, _identifier(value)
        simulator.require(self._user, channel)
        payload = simulator.channel(channel)
        if payload["type"] not in (field.get("channel_types") or [payload["type"]]):
            raise Refused("That kind of channel is not offered")
        payload["permissions"] = str(simulator.permissions(self._user, channel).value)
        self._resolved.setdefault("channels", {})[str(channel)] = payload
        return str(channel)

    def _with_resolved(self, data: Json) -> Json:
        return data | {"resolved": self._resolved} if self._resolved else data


def _identifier(value: object) -> int:
    """A person, a channel, or the id of either."""
    text = str(getattr(value, "id", value))
    if not text.isdecimal():
        raise Refused(f"{value!r} is not a person or a channel")
    return int(text)
