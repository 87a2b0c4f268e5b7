"""A calculator as HTML: what its page, its embed and the snippet builder all need to know."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from flask import Response
from werkzeug.datastructures import MultiDict

from app.calculators import BY_SLUG
from app.calculators.calculator import Calculator, Evaluation, Related, evaluate
from app.forms.fields import Pairs
from app.limits import LONGEST_LINK, MOST_FAULTS_LISTED
from app.web.embedding.options import EmbedOptions
from app.web.embedding.origin import EmbedOrigin, Place
from app.web.pages.editions import State
from app.web.pages.imported import Imported
from app.web.pages.links import Links, as_parameter, query, varied
from app.web.pages.rendering import render

_BLANK = [("blank", "1")]
# Past this, repeating a published event in the links of all its players would make the page huge.
_LONGEST_REPEATED_ADDRESS = 2000


@dataclass(frozen=True)
class CalculatorPage:
    calculator: Calculator[Any, Any]
    evaluation: Evaluation[Any, Any]
    links: Links
    # The address has no parameters, so the first example stands in the answer's place.
    shows_example: bool = False
    imported: Imported | None = None
    frame: EmbedOrigin = EmbedOrigin()  # noqa: RUF009

    @classmethod
    def open(cls, calculator: Calculator[Any, Any], args: MultiDict[str, str], links: Links) -> "CalculatorPage":
        shows_example = "blank" not in args and calculator.parameter_names.isdisjoint(args)
        page = cls(calculator, evaluate(calculator, args), links, shows_example, Imported.read(args))
        if links.option_pairs is None:
            return page
        frame = EmbedOrigin.read(args) or page._as_club_frame()
        if frame.published and frame.published.slug == calculator.slug and page._is_about_someone:
            frame = replace(frame, is_changed=frame.published != page._place)
        return replace(page, links=links.carrying(frame.pairs), frame=frame)

    @property
    def _is_about_someone(self) -> bool:
        return "who" in dict(self.links.option_pairs or ())

    @property
    def passed_on_by_changes(self) -> Pairs:
        """What the form and the what-if links carry. A changed result is no longer the named player's."""
        published = self.frame.published
        if self._is_about_someone and published and published.slug != self.calculator.slug:
            return self.links.carrying(replace(self.frame, is_changed=True).pairs).passed_on
        return self.links.passed_on

    def _as_club_frame(self) -> EmbedOrigin:
        if self.evaluation.result is not None and self.has_link:
            return EmbedOrigin(published=self._place)
        return EmbedOrigin(preset=Place(self.calculator.slug, self.own_pairs or _BLANK))

    @property
    def _place(self) -> Place:
        return Place(self.calculator.slug, self.evaluation.share_pairs)

    @cached_property
    def headline(self) -> str:
        result = self.evaluation.result
        return "" if result is None else self.calculator.headline(result)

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
        return "" if self.shows_example else self.share_query or "?blank=1"

    @property
    def address(self) -> str:
        return self.links.absolute(self.calculator.slug) + self.state_query

    def embed_path(self, option_pairs: Pairs) -> str:
        return f"embed/{self.calculator.slug}{query(option_pairs, after=self.state_query)}"

    @property
    def oembed_url(self) -> str:
        option_pairs = self.links.option_pairs
        address = self.address if option_pairs is None else self.links.absolute(self.embed_path(option_pairs))
        return f"{self.links.absolute('oembed')}?url={as_parameter(address)}&format=json"

    @property
    def csv_url(self) -> str:
        return f"{self.links.root}/{self.calculator.slug}.csv{self.share_query}"

    @property
    def builder_url(self) -> str:
        own = "" if self.shows_example else self.share_query.replace("?", "&", 1)
        return query(self.links.carried, after=f"{self.links.root}/embed?calculator={self.calculator.slug}{own}")

    @property
    def own_pairs(self) -> Pairs:
        return self.evaluation.share_pairs if self.has_link and not self.shows_example else []

    @property
    def full_page_url(self) -> str:
        """Unlike `address`, it keeps whatever was typed wrongly."""
        is_draft = self.evaluation.form.fault_links and self.has_link
        return self.links.absolute(self.calculator.slug, self._draft_pairs or _BLANK) if is_draft else self.address

    @cached_property
    def _draft_pairs(self) -> Pairs:
        return list(self.evaluation.form.draft_pairs())

    @property
    def pasted_onto(self) -> str:
        if self.evaluation.result is not None:
            return self.calculator.slug + self.share_query
        return str(Place(self.calculator.slug, self._draft_pairs))

    @property
    def blank_url(self) -> str:
        """Clearing a frame keeps what its club may have set: the presets, or failing those the settings."""
        links, preset, published = self.links, self.frame.preset, self.frame.published
        if preset:
            return links.carrying(EmbedOrigin(preset).pairs).here(*preset)
        kept: Pairs = []
        if published:
            kept = [pair for pair in self.own_pairs if self.evaluation.form[pair[0]].default is not None]
            links = replace(links, option_pairs=[pair for pair in links.option_pairs or () if pair[0] != "who"])
        return links.here(self.calculator.slug, kept or _BLANK)

    @property
    def way_back(self) -> str:
        """The published result's address, if the frame has moved away from it."""
        published = self.frame.published
        if published is None or published == self._place:
            return ""
        frame = EmbedOrigin(self.frame.preset) if self.frame.preset else EmbedOrigin(published=published)
        return self.links.carrying(frame.pairs).here(*published)

    @cached_property
    def leaving_pairs(self) -> Pairs:
        """What a link from a frame's table to another calculator carries, so that there is a way back."""
        if self.links.option_pairs is None or not self.has_link:
            return self.links.carried
        return EmbedOrigin(self.frame.preset, self.frame.published or self._place).pairs

    @cached_property
    def players_links(self) -> Links:
        """For a link in every row. What is too long to repeat is added by frame.js when one is followed."""
        is_short = sum(len(text) for _, text in self.leaving_pairs) <= _LONGEST_REPEATED_ADDRESS
        return self.links.carrying(self.leaving_pairs if is_short else [])

    def related_address(self, link: Related) -> str:
        """A starred rating stays marked on any page that would take it for the opponent's real one."""
        is_marked_there = "starred" in BY_SLUG[link.slug].parameter_names
        return self.links.page(
            link.slug, [*link.pairs, *(self.evaluation.form.starred_pairs if is_marked_there else ())]
        )

    @property
    def import_action(self) -> str:
        """Games pasted on /fide go wherever suits them, since they may not be FIDE's at all."""
        slug = self.calculator.slug
        return self.links.here("import", [] if slug == "fide" else [("to", slug)])

    @property
    def still_needed(self) -> list[str]:
        """The labels of the fields that stand in the way of an answer."""
        form = self.evaluation.form
        return [str(form[name].title) for name in self.evaluation.errors]

    def what_if(self, **changes: str | Fraction | float) -> str:
        """This result's address in this view, with some parameters changed."""
        own = self._whole_query if self.has_link else query(_BLANK)
        own = varied(own, changes) if changes else own
        return self.links.action(self.calculator.slug) + query(
            self.passed_on_by_changes if changes else self.links.passed_on, after=own
        )

    @property
    def _switching_query(self) -> str:
        """Nothing for a page that came from a paste, whose address also holds the notes on it."""
        if self.imported or not self.has_link:
            return ""
        if self.evaluation.result is not None:
            return query(self.links.carried, after=self.share_query)
        draft = "" if self.calculator.takes_uploads else query([*self._draft_pairs, *self.links.carried])
        return draft if len(draft) <= LONGEST_LINK else ""

    def render(
        self, layout: str, options: EmbedOptions | None = None, state: State | None = None, **context: object
    ) -> Response:
        evaluation = self.evaluation
        fault_links = evaluation.form.fault_links + (options.form.fault_links if options else [])
        # A club that gave its visitors a form has published no result, whatever `show` says.
        is_result_only = options and options.is_result_only and self.headline and not (fault_links or self.frame.preset)
        return render(
            f"calculators/{self.calculator.slug}.html",
            self.links,
            400 if fault_links else 200,
            state=state or State(self.state_query, self._switching_query),
            layout=layout,
            page=self,
            calculator=self.calculator,
            form=evaluation.form,
            result=evaluation.result,
            fault_links=fault_links[:MOST_FAULTS_LISTED],
            unlisted_faults=len(fault_links[MOST_FAULTS_LISTED:]),
            what_if=self.what_if,
            embed_options=options,
            has_form=not is_result_only,
            who=options.who if options and not self.frame.is_changed else "",
            **context,
        )
