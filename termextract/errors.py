"""Messages and errors for the user. The English template is also the key of its translation."""

from collections.abc import Callable


class Message:
    """A sentence with named fields. Write the template as a literal, so that it can be collected.

    A value is a string, a number or another message.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = {
            name: value if isinstance(value, int | float | Message) else str(value)
            for name, value in values.items()
        }

    def render(self, translate: Callable[[str], str] = str) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.render()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.render())


class UserError(Exception):
    """A problem that the user can fix, described in one sentence that names the file and the cause."""

    def __init__(self, template: str | Message, /, **values: object) -> None:
        self.message = template if isinstance(template, Message) else Message(template, **values)
        super().__init__(self.message)


class Cancelled(Exception):
    """The user cancelled the run."""
