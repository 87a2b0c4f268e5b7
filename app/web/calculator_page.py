"""A calculator as HTML: what its page, its embed and the snippet builder all need to know."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from flask import render_template, request, url_for
from werkzeug.datastructures import MultiDict

from app.calculators import BY_SLUG
from app.calculators.calculator import Calculator, Evaluation, Related, evaluate
from app.calculators.card_links import CardPage, assumed_rows, carrying
from app.forms.fields import Pairs
from app.forms.paste import PasteForm
from app.forms.table import TableForm
from app.limits import LONGEST_LINK, MOST_FAULTS_LISTED
from app.model.scorecard import Scorecard
from app.web import rating_switch
from app.web.embed_options import EmbedOptions
from app.web.embed_origin import EmbedOrigin, Place
from app.web.imported import Imported
from app.web.language_links import LanguageLinks
from app.web.links import Links, page_url, query, varied

_BLANK = [("blank", "1")]
# Past this, repeating a published event in the links of all its players would make the page huge.
_LONGEST_REPEATED_ADDRESS = 2000


@dataclass(frozen=True)
class CalculatorPage:
    calculator: Calculator[Any, Any]
    evaluation: Evaluation[Any, Any]
    links: Links
    # The address has no parameters, and so is the one that search engines list.
    has_no_input: bool = False
    imported: Imported | None = None
    # The parts of the player's card that this page has no fields for.
    carried: Scorecard = field(default_factory=Scorecard)
    origin: EmbedOrigin = field(default_factory=EmbedOrigin)

    @classmethod
    def open(cls, calculator: Calculator[Any, Any], args: MultiDict[str, str], links: Links) -> "CalculatorPage":
        has_no_input = "blank" not in args and calculator.parameter_names.isdisjoint(args)
        evaluation = evaluate(calculator, args)
        carried = calculator.card_page.carried(evaluation.form, args) if calculator.card_page else Scorecard()
        if not calculator.card_page and calculator.slug in rating_switch.NAMES and "card" in args:
            carried = CardPage().carried(evaluation.form, args)
        page = cls(calculator, evaluation, links, has_no_input, Imported.read(args), carried)
        if not links.is_embedded:
            return page
        origin = EmbedOrigin.read(args) or page._as_origin()
        if origin.published and origin.published.slug == calculator.slug and page._is_about_someone:
            origin = replace(origin, is_changed=origin.published != page._place)
        return replace(page, links=links.carrying(origin.pairs), origin=origin)

    @property
    def _is_about_someone(self) -> bool:
        return "who" in dict(self.links.option_pairs or ())

    @property
    def passed_on_by_changes(self) -> Pairs:
        """What the form and the what-if links carry. A changed result is no longer the named player's."""
        published = self.origin.published
        if self._is_about_someone and published and published.slug != self.calculator.slug:
            return [
                *carrying(self.carried),
                *self.links.carrying(replace(self.origin, is_changed=True).pairs).passed_on,
            ]
        return self._passed_on

    @property
    def _passed_on(self) -> Pairs:
        return [*carrying(self.carried), *self.links.passed_on]

    def _as_origin(self) -> EmbedOrigin:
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
    def _whole_address(self) -> str:
        return page_url(self.calculator.slug, self.evaluation.share_pairs, is_absolute=True)

    @property
    def has_link(self) -> bool:
        longest = self.calculator.longest_link
        return longest is None or len(self._whole_address) <= longest

    @property
    def share_pairs(self) -> Pairs:
        return self.evaluation.share_pairs if self.has_link else []

    @cached_property
    def share_query(self) -> str:
        return query(self.share_pairs)

    @property
    def share_url(self) -> str:
        return page_url(self.calculator.slug, is_absolute=True) + self.share_query

    @property
    def state_pairs(self) -> Pairs:
        """What reopens the page as it stands, be that an empty page, a part-filled form or a result."""
        return [] if self.has_no_input else self.share_pairs or _BLANK

    @cached_property
    def address(self) -> str:
        return page_url(self.calculator.slug, self.state_pairs, is_absolute=True)

    def embed_url(self, option_pairs: Pairs, *, is_absolute: bool = True) -> str:
        pairs = [*self.state_pairs, *option_pairs]
        return page_url(self.calculator.slug, pairs, is_embedded=True, is_absolute=is_absolute)

    @property
    def oembed_url(self) -> str:
        option_pairs = self.links.option_pairs
        address = self.address if option_pairs is None else self.embed_url(option_pairs)
        return url_for("embedding.oembed", _external=True) + query([("url", address), ("format", "json")])

    @property
    def csv_url(self) -> str:
        """In a frame it is whole, so that frame.js leaves it to the browser."""
        return (
            url_for("calculators.csv", slug=self.calculator.slug, _external=self.links.is_embedded) + self.share_query
        )

    @property
    def example_url(self) -> str:
        return self.links.here(self.calculator.slug, self.calculator.examples[0].pairs)

    @cached_property
    def other_ratings(self) -> list[tuple[str, str]]:
        """Each rating system's name, and its address with this page's games. This page's own has no address."""
        slug = self.calculator.slug
        if slug not in rating_switch.NAMES:
            return []
        card = self.card if self.calculator.card_page else rating_switch.card_on(self.evaluation.form, self.carried)
        return [
            (name, "" if other == slug else page_url(other, rating_switch.pairs_for(BY_SLUG[other], card)))
            for other, name in rating_switch.NAMES.items()
        ]

    @property
    def shows_one_of_several_games(self) -> bool:
        is_for_one_game = self.calculator.slug in rating_switch.NAMES and not self.evaluation.form.game_columns
        return is_for_one_game and len(self.carried.rows) > 1

    @property
    def builder_url(self) -> str:
        pairs = [("calculator", self.calculator.slug), *self.own_pairs, *self.links.carried]
        return url_for("embedding.builder") + query(pairs)

    @property
    def own_pairs(self) -> Pairs:
        return self.evaluation.share_pairs if self.has_link and not self.has_no_input else []

    @property
    def full_page_url(self) -> str:
        """Unlike `address`, it keeps whatever was typed wrongly."""
        is_draft = self.evaluation.form.fault_links and self.has_link
        pairs = (self._draft_pairs or _BLANK) if is_draft else self.state_pairs
        return page_url(self.calculator.slug, [*pairs, *carrying(self.carried)], is_absolute=True)

    @cached_property
    def _draft_pairs(self) -> Pairs:
        return list(self.evaluation.form.draft_pairs())

    @property
    def blank_url(self) -> str:
        """Clearing a frame keeps what its club may have set: the presets, or failing those the settings."""
        links, preset, published = self.links, self.origin.preset, self.origin.published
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
        published = self.origin.published
        if published is None or published == self._place:
            return ""
        origin = EmbedOrigin(self.origin.preset) if self.origin.preset else EmbedOrigin(published=published)
        return self.links.carrying(origin.pairs).here(*published)

    @cached_property
    def leaving_pairs(self) -> Pairs:
        """What a link from a frame's table to another calculator carries, so that there is a way back."""
        if not self.links.is_embedded or not self.has_link:
            return self.links.carried
        return EmbedOrigin(self.origin.preset, self.origin.published or self._place).pairs

    @cached_property
    def players_links(self) -> Links:
        """For a link in every row. What is too long to repeat is added by frame.js when one is followed."""
        is_short = sum(len(text) for _, text in self.leaving_pairs) <= _LONGEST_REPEATED_ADDRESS
        return self.links.carrying(self.leaving_pairs if is_short else [])

    @cached_property
    def card(self) -> Scorecard:
        holder = self.calculator.card_page
        return holder.card(self.evaluation.form, self.carried) if holder else Scorecard()

    @property
    def assumed_rows(self) -> list[int]:
        """The numbers of the rows whose opponent the last page assumed."""
        form = self.evaluation.form
        rows = form.scorecard().rows if isinstance(form, TableForm) and self.carried.values else []
        return list(range(len(rows) - assumed_rows(rows, self.carried) + 1, len(rows) + 1))

    def _with_card(self, link: Related) -> Pairs:
        holder = BY_SLUG[link.slug].card_page
        if link.slug == "standings" and "standings" in self.card.values:
            return [("event", self.card.values["standings"]), *link.pairs]
        if holder and self.calculator.card_page and link.carries_card:
            return holder.link(self.card, link.pairs) or _BLANK
        return list(link.pairs) or _BLANK

    def related_address(self, link: Related) -> str:
        return page_url(link.slug, self._with_card(link))

    @property
    def comparison_address(self) -> str:
        """The standings with this player beside their neighbour, if the card came from a whole event."""
        if not {"standings", "compare"} <= self.card.values.keys():
            return ""
        number = self.card.values["compare"]
        pairs = [*self.evaluation.form["rules"].share_pairs(), ("compare", number), ("me", number)]
        return self.links.here("standings", self._with_card(Related("standings", "", pairs))) + "#compared"

    def onward(self, slug: str, pairs: Pairs | None = None) -> str:
        """The address of another calculator in this view, with the player's whole card."""
        return self.links.here(slug, self._with_card(Related(slug, "", pairs or ())))

    @property
    def still_needed(self) -> list[str]:
        """The labels of the fields that stand in the way of an answer."""
        form = self.evaluation.form
        return [str(form[name].label.text) for name in self.evaluation.errors]

    def what_if(self, **changes: str | Fraction | float) -> str:
        """This result's address in this view, with some parameters changed."""
        passed_on = self.passed_on_by_changes if changes else self._passed_on
        own = varied(self.share_pairs if self.has_link else _BLANK, changes)
        return self.links.action(self.calculator.slug) + query(
            [*own, *self.evaluation.form.set_aside_pairs, *passed_on]
        )

    @property
    def _switching_query(self) -> str:
        """The switcher's query. It is empty after a paste, whose own address also holds the notes on it."""
        if self.imported or not self.has_link:
            return ""
        if self.evaluation.result is not None:
            return query([*self.share_pairs, *self._passed_on])
        draft = "" if self.calculator.takes_uploads else query([*self._draft_pairs, *self._passed_on])
        return draft if len(draft) <= LONGEST_LINK else ""

    @property
    def _posted_form(self) -> str:
        """The id of the form that holds what was posted, if no link does."""
        sent = self.evaluation.sent_form
        if request.method != "POST" or not isinstance(sent, PasteForm):
            return ""
        if self.evaluation.result is None or not self.has_link:
            return "form"
        is_asking = sent.questions.table and not sent.questions.table.is_sure
        return "read-again" if is_asking and sent.is_text_at_hand else ""

    def render(self, layout: str, options: EmbedOptions | None = None, **values: object) -> tuple[str, int]:
        """The calculator's template within one of the layouts, and the reply's status."""
        calculator, evaluation = self.calculator, self.evaluation
        fault_links = evaluation.form.fault_links + (options.form.fault_links if options else [])
        # A club that gave its visitors a form has published no result, whatever `show` says.
        is_result_only = (
            options and options.is_result_only and self.headline and not (fault_links or self.origin.preset)
        )
        if evaluation.result is not None and calculator.template_values:
            values |= calculator.template_values(evaluation.result)
        values.setdefault("language_links", LanguageLinks.for_request(query(self.state_pairs), self._switching_query))
        html = render_template(
            f"calculators/{calculator.slug}.html",
            layout=layout,
            page=self,
            links=self.links,
            calculator=calculator,
            form=evaluation.form,
            result=evaluation.result,
            is_wrong=bool(fault_links),
            posted_form=self._posted_form,
            fault_links=fault_links[:MOST_FAULTS_LISTED],
            unlisted_faults=len(fault_links[MOST_FAULTS_LISTED:]),
            what_if=self.what_if,
            embed_options=options,
            has_form=not is_result_only,
            who=options.who if options and not self.origin.is_changed else "",
            **values,
        )
        return html, 400 if fault_links else 200
