import io

import openpyxl
import pytest

from termextract.app.jobs import read_job
from termextract.cli import main
from termextract.errors import UserError
from termextract.formats.columns import ColumnChoiceError
from termextract.model.options import Options

TABLE = [
    ["Game strings"],
    ["String ID", "Source", "Target (en)"],
    ["ui.fan", "风扇", "Fan"],
    ["ui.pump", "水泵"],
]


@pytest.fixture(params=["csv", "xlsx"])
def write_table(request, write_file):
    def write_table(rows):
        if request.param == "csv":
            return write_file("table.csv", "\n".join(map(",".join, rows)))
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(buffer := io.BytesIO())
        return write_file("table.xlsx", buffer.getvalue())

    return write_table


def read_cells(path, *columns):
    return read_job([path], options=Options(column=columns)).text.split("\n")


def test_translation_table_asks_for_a_column(write_table):
    with pytest.raises(ColumnChoiceError, match="--column") as error:
        read_cells(write_table(TABLE))
    assert error.value.choices == ("Source", "Target (en)")


@pytest.mark.parametrize(
    ("columns", "expected"),
    [(["source"], ["风扇", "水泵"]), (["B"], ["风扇", "水泵"]), (["c", "Source"], ["风扇", "Fan", "水泵"])],
)
def test_columns_are_chosen_by_heading_or_letter(write_table, columns, expected):
    assert read_cells(write_table(TABLE), *columns) == expected


def test_untranslated_table_needs_no_choice(write_table):
    assert read_cells(write_table([["key", "zh-CN", "English"], ["ui.fan", "风扇"]])) == ["风扇"]


def test_other_sheet_is_read_whole(write_table):
    rows = [["ID", "Part", "Source"], ["A1", "Fan", "Supplier"]]
    assert read_cells(write_table(rows)) == [*rows[0], *rows[1]]


def test_unknown_column_is_an_error(write_table):
    with pytest.raises(UserError, match="no column Notes"):
        read_cells(write_table(TABLE), "Notes")


def test_text_command_takes_a_column(write_table, capsys):
    assert main(["text", str(write_table(TABLE)), "--column", "C"]) == 0
    assert capsys.readouterr().out == "Fan\n"
