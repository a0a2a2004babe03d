import json

from termextract.errors import Message
from termextract.storage import notices
from tools import build_notice_ids


def test_every_storable_message_has_an_id():
    """If this fails, run `python -m tools.build_notice_ids`."""
    catalogue = json.loads(notices.CATALOGUE_PATH.read_bytes())
    templates = build_notice_ids.collect_storable_templates()
    assert build_notice_ids.update_catalogue(catalogue, templates) == catalogue


def test_reworded_message_keeps_its_id():
    catalogue = {"empty": ["{name} is empty: it has no text."]}
    templates = ["{name} is empty: it contains no text.", "{path} is empty: it has no text."]
    assert build_notice_ids.update_catalogue(catalogue, templates) == {
        "empty": [templates[0], "{name} is empty: it has no text."],
        "path-is-empty-it-has-no-text": [templates[1]],
    }


def test_stored_message_is_loaded_in_the_current_wording():
    message = Message("Skipped: {reason}", reason=Message("{name} does not exist.", name="a.txt"))
    stored = notices.dump_message(message)
    stored["values"]["reason"]["template"] = "There is no {name}."
    assert notices.load_message(stored) == message


def test_message_without_an_id_keeps_its_template():
    message = Message("An unlisted notice about {count:,} files.", count=1200)
    assert notices.load_message(notices.dump_message(message)) == message
