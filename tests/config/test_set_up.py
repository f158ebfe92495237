import pytest

from bot.core.errors import SetupError
from tests.config.test_config import TOKEN, empty_folder, loaded  # noqa: F401


@pytest.mark.parametrize(
    ("written", "kept"),
    [('"Wild West"', "wild-west"), ('"""\nClosed:\nCattani\n2 masons\n"""', "closed: cattani, 2 mason")],
)
def test_the_config_takes_a_name_or_a_line(written, kept):
    assert loaded(f"[rules]\nsetup = {written}").rules.setup == kept


def test_a_mistake_in_the_line_gets_its_place_and_a_suggestion():
    with pytest.raises(
        SetupError, match=r'rules.setup has a mistake: at character 10, .*"docter"; did you mean "doctor"\?$'
    ):
        loaded('[rules]\nsetup = "cattani, docter"')


@pytest.mark.parametrize("key", ["setup", "roles"])
def test_a_token_in_the_place_of_a_role_is_not_quoted(key):
    with pytest.raises(SetupError) as refusal:
        loaded(f'[rules]\n{key} = "{TOKEN}"')
    assert TOKEN[:10].lower() not in str(refusal.value).lower()
