"""A calculator as HTML: what its page, its embed and the snippet builder all need to know."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from flask import Response
from werkzeug.datastructures import MultiDict

from app.calculators.calculator import Calculator, Evaluation, evaluate
from app.forms.fields import Pairs
from app.web.imported import Imported
from app.web.links import Links, as_parameter, query, varied
from app.web.look import Look
from app.web.rendering import render


@dataclass(frozen=True)
class CalculatorPage:
    calculator: Calculator[Any, Any]
    evaluation: Evaluation[Any, Any]
    links: Links
    is_example: bool = False
    imported: Imported | None = None

    @classmethod
    def open(cls, calculator: Calculator[Any, Any], args: MultiDict[str, str], links: Links) -> "CalculatorPage":
        is_example = "blank" not in args and calculator.parameter_names.isdisjoint(args)
        evaluation = evaluate(calculator, calculator.examples[0].args if is_example else args)
        return cls(calculator, evaluation, links, is_example, Imported.read(args))

    @cached_property
    def headline(self) -> str:
        """The visitor's result in a line; empty for an example, which is nobody's."""
        result = self.evaluation.result
        return "" if self.is_example or result is None else self.calculator.headline(result)

    @cached_property
    def _whole_query(self) -> str:
        return query(self.evaluation.share_pairs)

    @cached_property
    def has_link(self) -> bool:
        longest = self.calculator.longest_link
        return longest is None or len(self.links.absolute(self.calculator.slug)) + len(self._whole_query) <= longest

    @property
    def share_query(self) -> str:
        return self._whole_query if self.has_link else ""

    @cached_property
    def share_url(self) -> str:
        return self.links.absolute(self.calculator.slug) + self.share_query

    @cached_property
    def state_query(self) -> str:
        """What reopens the page as it stands, be that an example, a part-filled form or a result."""
        return "" if self.is_example else self.share_query or "?blank=1"

    @property
    def address(self) -> str:
        return self.links.absolute(self.calculator.slug) + self.state_query

    def embed_path(self, look_pairs: Pairs) -> str:
        return f"embed/{self.calculator.slug}{query(look_pairs, after=self.state_query)}"

    @property
    def oembed_url(self) -> str:
        look_pairs = self.links.look_pairs
        address = self.address if look_pairs is None else self.links.absolute(self.embed_path(look_pairs))
        return f"{self.links.absolute('oembed')}?url={as_parameter(address)}&format=json"

    @property
    def builder_url(self) -> str:
        return self.links.page("embed", [("calculator", self.calculator.slug), *self.own_pairs])

    @property
    def own_pairs(self) -> Pairs:
        return self.evaluation.share_pairs if self.has_link and not self.is_example else []

    @property
    def has_presets(self) -> bool:
        """Whether this is a frame as a club set it up: some values given, and the rest left to visitors."""
        is_unfinished = self.evaluation.result is None and not (self.evaluation.form.fault_links or self.imported)
        return self.links.look_pairs is not None and is_unfinished

    @property
    def blank_url(self) -> str:
        """Clearing a frame keeps what its club may have set: the presets, or failing those the settings."""
        form = self.evaluation.form
        kept: Pairs = []
        if self.has_presets:
            kept = self.own_pairs
        elif self.links.look_pairs is not None and not self.is_example:
            kept = [pair for pair in self.own_pairs if form[pair[0]].default is not None]
        return self.links.here(self.calculator.slug, kept or [("blank", "1")])

    @property
    def import_action(self) -> str:
        """Games pasted on /fide go wherever suits them, since they may not be FIDE's at all."""
        slug = self.calculator.slug
        return self.links.here("import", [] if slug == "fide" else [("to", slug)])

    def what_if(self, **changes: str | Fraction | float) -> str:
        """This result's address in this view, with some parameters changed."""
        pairs = self.evaluation.share_pairs if self.has_link else [("blank", "1")]
        return self.links.here(self.calculator.slug, varied(pairs, changes))

    def render(self, layout: str, look: Look | None = None, **context: object) -> Response:
        evaluation = self.evaluation
        fault_links = evaluation.form.fault_links + (look.form.fault_links if look else [])
        return render(
            f"calculators/{self.calculator.slug}.html",
            self.links,
            400 if fault_links else 200,
            layout=layout,
            page=self,
            calculator=self.calculator,
            form=evaluation.form,
            result=evaluation.result,
            fault_links=fault_links,
            what_if=self.what_if,
            look=look,
            **context,
        )
