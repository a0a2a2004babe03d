from termextract.app import settings
from termextract.gui.dialogs.language_model import ModelProgressDialog, ModelSetupDialog
from tests.suggestions.model_server import serve_model


def test_set_up_draft_and_take_a_definition(driver, qtbot):
    driver.start_review()
    with serve_model() as server:
        driver.stub_dialogs(lambda dialog: dialog.url_field.setText(server.url))
        driver.window.menus.actions["model_drafts"].trigger()
        qtbot.waitUntil(lambda: not driver.window.findChild(ModelProgressDialog), timeout=60_000)
    assert settings.get_setting("model_url") == server.url
    for row in driver.workbench.model.rows.tolist():
        assert driver.review.get_suggestions(row)[0].text == f"draft {driver.review.table.term[row]}"
    driver.window.menus.actions["model_definition"].trigger()
    assert driver.current_term.definition == "A thing."


def test_setup_refuses_another_computer(driver):
    dialog = ModelSetupDialog(driver.window, "http://192.0.2.1", "")
    dialog.accept()
    assert not dialog.result()
    assert "loopback" in dialog.status_label.text()
