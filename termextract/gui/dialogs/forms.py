"""Controls and page layouts for dialogs."""

from collections.abc import Mapping

from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QVBoxLayout, QWidget


def create_combo_box[Value](labels: Mapping[Value, str], current_value: Value) -> QComboBox:
    """Return a box whose item data are the keys of `labels`. An unlisted `current_value` is appended."""
    combo_box = QComboBox()
    values = list(dict.fromkeys([*labels, current_value]))
    for value in values:
        combo_box.addItem(labels.get(value) or str(value), value)
    combo_box.setCurrentIndex(values.index(current_value))
    return combo_box


def create_spin_box(value: int, zero_label: str) -> QSpinBox:
    spin_box = QSpinBox(maximum=9_999_999, value=value)
    spin_box.setSpecialValueText(zero_label)
    return spin_box


def set_form_layout(page: QWidget, widgets_by_label: Mapping[str, QWidget]) -> None:
    layout = QFormLayout(page)
    layout.setContentsMargins(10, 14, 10, 6)
    layout.setHorizontalSpacing(16)
    layout.setVerticalSpacing(8)
    for label, widget in widgets_by_label.items():
        layout.addRow(label, widget)
        widget.setAccessibleName(label)


def set_column_layout(page: QWidget, *widgets: QWidget) -> None:
    layout = QVBoxLayout(page)
    for widget in widgets:
        layout.addWidget(widget)
