"""Reading rendered pages in tests."""

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict


def parse(reply):
    return BeautifulSoup(reply.text, "lxml")


def words(client, address, selector="main"):
    """The text of one part of a page, with white space made even."""
    return " ".join(parse(client.get(address)).select_one(selector).get_text().split())


def link(client, address, text):
    """Where the first link that holds `text` leads."""
    links = parse(client.get(address)).select("a")
    return next(each["href"] for each in links if text in " ".join(each.get_text().split()))


def submitted(form):
    """The names and values that a browser would send for a form."""
    pairs = []
    outside = list(form.parents)[-1].select(f"[form='{form.get('id')}'][name]:not(button)") if form.parent else []
    for control in [*form.select("input[name], textarea[name], select[name]"), *outside]:
        if control.find_parent("template"):
            continue
        if control.name == "textarea":
            pairs.append((control["name"], control.get_text().removeprefix("\n")))
        elif control.name == "select":
            option = control.select_one("[selected]") or control.option
            pairs.append((control["name"], option.get("value", option.get_text())))
        elif control.get("type") not in ("radio", "checkbox", "file") or control.has_attr("checked"):
            pairs.append((control["name"], control.get("value", "")))
    return pairs


def pressed(button):
    """All that a browser would send for one of a form's own buttons."""
    own = [(button["name"], button["value"])] if button.has_attr("name") else []
    form = list(button.parents)[-1].find(id=button["form"]) if button.has_attr("form") else button.find_parent("form")
    return MultiDict([*own, *submitted(form)])
