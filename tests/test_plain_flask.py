"""What a Flask developer does out of habit works here."""

import pytest
from flask import render_template, render_template_string, url_for
from werkzeug.datastructures import MultiDict
from wtforms.validators import InputRequired, Length, NumberRange, ValidationError

from app import create_app
from app.forms.column import Column
from app.forms.form import QueryForm
from app.forms.number_fields import WholeNumberField
from app.forms.table import TableForm
from app.forms.text_fields import TextField
from app.i18n.languages import LANGUAGES, use_language


class Entry(QueryForm):
    name = TextField("Name", [InputRequired(), Length(max=5)], filters=[lambda text: text and text.title()])
    boards = WholeNumberField("Boards", [NumberRange(2, 20)], default=4)

    def validate_boards(self, field):
        if field.data % 2:
            raise ValidationError("enter an even number.")


class Ages(TableForm):
    age = Column(WholeNumberField("Age", [NumberRange(max=18)], filters=[lambda age: age and age + 1]))

    def validate_age(self, column):
        if len(column.data) < 2:
            raise ValidationError("enter two or more.")


def validated(form_class, *pairs):
    form = form_class(MultiDict(pairs))
    form.validate()
    return form


def test_filters_run():
    assert validated(Entry, ("name", "ann")).data == {"name": "Ann", "boards": 4}
    assert validated(Ages, ("age", "9"), ("age", "11")).age.data == [10, 12]


@pytest.mark.parametrize(
    ("form_class", "pairs", "errors"),
    [
        (Entry, [], ["Name: This field is required."]),
        (Entry, [("name", "Annabel")], ["Name: Field cannot be longer than 5 characters."]),
        (Entry, [("name", "Ann"), ("boards", "22")], ["Boards: Number must be between 2 and 20."]),
        (Entry, [("name", "Ann"), ("boards", "3")], ["Boards: enter an even number."]),
        (Ages, [("age", "9"), ("age", "40")], ["Row 2, Age: Number must be at most 18."]),
        (Ages, [("age", "9")], ["Age: enter two or more."]),
    ],
)
def test_validators_and_inline_validators_run(form_class, pairs, errors):
    assert list(validated(form_class, *pairs).errors.values()) == [errors]


def test_wtforms_own_messages_follow_the_language():
    with use_language(LANGUAGES[1]):
        assert validated(Entry).name.errors == ["Name: Dieses Feld wird benötigt."]


def test_templates_and_addresses_work_in_a_request(client):
    with client.application.test_request_context():
        assert "About this site" in render_template("about.html")
        assert url_for("calculators.page", slug="elo") == "/elo"
        assert url_for("site.about", lang_code="de") == "/de/about"
        assert client.get(url_for("static", filename="site.css")).status_code == 200
        html = render_template_string("{{ form.boards.label }} {{ form.boards() }} {{ text }}", form=Entry(), text="<")
    assert html == '<label for="boards">Boards</label> <input id="boards" name="boards" type="text" value="4"> &lt;'


def test_debugging_shows_a_crash():
    app = create_app({"DEBUG": True})
    app.add_url_rule("/crash", view_func=lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        app.test_client().get("/crash")
