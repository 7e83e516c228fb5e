"""All that the page needs in order to ask for a correction."""

from passgo.editions.library import content_of
from passgo.hosting.correcting.cards import draw_in_hand
from passgo.hosting.correcting.chips import hands_to_count
from passgo.hosting.correcting.facts import facts_of
from passgo.hosting.correcting.figures import charge_in_words, figures_in, recent_charges
from passgo.hosting.showing.form import effect_groups, form_for
from passgo.hosting.showing.shapes.correcting import CorrectionForm
from passgo.records.record import Record
from passgo.words.keeping import change_in_words

# The game began with it, so it is too late to change.
_SPENT_FIGURE = "start"


def correction_form(record: Record) -> CorrectionForm:
    table = record.table
    edition, fields, draw = table.edition, form_for(table.edition.game), draw_in_hand(table)
    return {
        "version": record.version,
        "facts": facts_of(table),
        "deed": fields["deed"],
        "money": [field for field in fields["money"] if field["key"] != _SPENT_FIGURE],
        "figures": figures_in(content_of(edition)),
        "just_charged": {str(space): charge_in_words(table, each) for space, each in recent_charges(record).items()},
        "effects": effect_groups(edition, draw.pack(table).id) if draw else [],
        "hands": hands_to_count(table),
        "changes": _changes(record) if edition.amendments else [],
    }


def _changes(record: Record) -> list[str]:
    from passgo.hosting.correcting.keeping import changes_to_keep  # noqa: PLC0415 - the site starts sooner without it

    edition = record.table.edition
    return [change_in_words(edition, *change) for change in changes_to_keep(edition)]
