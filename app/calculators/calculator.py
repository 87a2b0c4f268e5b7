"""What a calculator consists of, and the one evaluation behind its page, embed, JSON and CSV."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, TypeVar
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict

from app.calculators.card_links import CardPage
from app.forms.fields import Pairs
from app.forms.form import InputError, QueryForm
from app.i18n import LazyString
from app.importing.prefill import Prefill
from app.model.cards import Card

FormT = TypeVar("FormT", bound=QueryForm)
ResultT = TypeVar("ResultT")

Cell = str | Fraction | float | None


@dataclass(frozen=True)
class ResultTable:
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    # What the headings that are codes or jargon mean.
    legend: Sequence[tuple[str, str]] = ()
    # For the file's name, where the calculator's own will not do.
    title: str = ""
    # The headings of the columns that hold changes, which a reader expects with their signs.
    changes: Collection[str] = ()
    # The headings of the columns that the page rounds to whole numbers, as a table for reading must too.
    # A CSV gives them with hundredths.
    shown_whole: Collection[str] = ()


@dataclass(frozen=True)
class Example:
    label: LazyString
    query: str
    # Its inputs in words. The first example needs them, since an empty page offers it.
    story: LazyString | None = None

    @property
    def pairs(self) -> Pairs:
        return parse_qsl(self.query, keep_blank_values=True)

    @property
    def args(self) -> MultiDict[str, str]:
        return MultiDict(self.pairs)


@dataclass(frozen=True)
class Related:
    """A link to another calculator, with whichever figures carry over."""

    slug: str
    label: str
    pairs: Sequence[tuple[str, str]] = ()
    # False for a link that is about other games than this page's.
    carries_card: bool = True


def _no_links(result: object) -> list[Related]:
    return []


@dataclass(frozen=True, eq=False)
class Calculator(Generic[FormT, ResultT]):
    slug: str
    name: LazyString
    title: LazyString
    question: LazyString
    # One sentence on what the thing is.
    definition: LazyString
    summary: LazyString
    form: type[FormT]
    compute: Callable[[FormT], ResultT]
    headline: Callable[[ResultT], str]
    json: Callable[[ResultT], Mapping[str, object]]
    table: Callable[[ResultT], ResultTable]
    # The first is the one behind "Try an example".
    examples: Sequence[Example]
    # The links that apply to this result, best first.
    related: Callable[[ResultT], Sequence[Related]] = _no_links
    # The figures that the prose quotes, computed so that they cannot go stale.
    prose_figures: Callable[[], Mapping[str, object]] = dict
    # How a card fills the form, given the values of the page that it was pasted on. /import leads only to these.
    from_card: Callable[[Card, Mapping[str, str]], Prefill] | None = None
    # How it holds a player's card, if it passes one on to other calculators.
    card_page: CardPage | None = None
    takes_uploads: bool = False
    # For a result that takes the place of its input: the parameters of the form and the link that carry on from it.
    next_pairs: Callable[[FormT, ResultT], Pairs | None] | None = None
    # For input that is another calculator's: the page to go to, in place of a refusal.
    leads_on: Callable[[FormT], Related | None] | None = None
    # Whatever else its template needs beside the result.
    template_values: Callable[[ResultT], Mapping[str, object]] | None = None
    # In characters, where a link can grow too long to be shared.
    longest_link: int | None = None

    @cached_property
    def parameter_names(self) -> frozenset[str]:
        return frozenset(field.name for field in self.form(formdata=None))


@dataclass(frozen=True)
class Evaluation(Generic[FormT, ResultT]):
    # The form to show. Its fields keep only the errors that are the visitor's doing: not yet being asked is none.
    form: FormT
    result: ResultT | None
    # Everything that stands in the way of a result, by parameter.
    errors: Mapping[str, Sequence[str]]
    # The form as it was sent, which is another only for a calculator with `next_pairs`.
    sent_form: FormT

    @cached_property
    def share_pairs(self) -> Pairs:
        """The values that could be read, whether or not they make a result."""
        return self.form.share_pairs()


def evaluate(
    calculator: Calculator[FormT, ResultT], args: MultiDict[str, Any], *, may_be_unfinished: bool = False
) -> Evaluation[FormT, ResultT]:
    form = calculator.form(args)
    # Without JavaScript a stepper submits the form, perhaps half filled in: that is no reason to complain.
    if button := args.get("press"):
        form.press(button)
        may_be_unfinished = True
    if form.validate():
        try:
            result = calculator.compute(form)
        except InputError as fault:
            form[fault.field_name].add_error(str(fault))
        else:
            return Evaluation(_form_after(calculator, form, result), result, {}, form)
    errors = form.errors_by_parameter
    for field in form:
        if field.is_missing and (may_be_unfinished or not field.is_sent):
            field.errors = []
    return Evaluation(form, None, errors, form)


def _form_after(calculator: Calculator[FormT, ResultT], form: FormT, result: ResultT) -> FormT:
    if not (pairs := calculator.next_pairs and calculator.next_pairs(form, result)):
        return form
    following = calculator.form(MultiDict(pairs))
    following.validate()
    return following
