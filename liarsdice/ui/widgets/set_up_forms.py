"""The forms that set up a table: who will play, and by what rules. The build also draws from these."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from liarsdice.bots import roster
from liarsdice.engine.rules import MAX_DICE, MAX_SEATS, MIN_SEATS
from liarsdice.engine.seating import numbered_player
from liarsdice.play.bot_files import BotFiles
from liarsdice.stored.names import MAX_NAME, box_length
from liarsdice.stored.settings import HOUSE, Settings
from liarsdice.text import _, pgettext
from liarsdice.text.faces import person_face
from liarsdice.text.opponents import blurb, blurbs, skill_name, unlisted
from liarsdice.text.players import Players, player_name, unquoted
from liarsdice.text.rule_names import preset_names, preset_tags, rules_name
from liarsdice.text.values import dice_words
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.services.config import Config, SettingsForm
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.face_chooser import FaceChoice, OpenChooser, face_chooser
from liarsdice.ui.widgets.fields import face, stepper, unless_hidden, words
from liarsdice.ui.widgets.layout import help_button, panel


def one_phone_form(
    controls: Controls,
    form: SettingsForm,
    go: Callable[[str], None],
    chooser: OpenChooser,
    *,
    notes: Child = None,
    spare: bool = False,
) -> Html:
    """Draws "Pass one phone". `spare` adds the empty seats, hidden, for the page's script to show."""
    form = form.playing("friends")
    lineup = form.settings.lineup
    people, free = lineup.people_count, MAX_SEATS - lineup.people_count
    counts = {
        _("People"): stepper(
            controls,
            "people",
            people,
            range(MIN_SEATS, MAX_SEATS + 1),
            form.setter("people_count"),
            (_("Remove a person"), _("Add a person")),
        ),
        _("Computers"): stepper(
            controls,
            "fillers",
            min(lineup.computer_count, free),
            range(free + 1),
            form.setter("computer_count"),
            (_("Remove a computer"), _("Add a computer")),
        ),
    }
    coaching = partial(
        controls.switch,
        "coaching",
        _("Allow Hint and the odds"),
        form.settings.coaching,
        lambda on: form.apply({("coaching",): on}),
    )
    return panel(
        controls,
        _("Pass one phone"),
        partial(go, "back"),
        tag("div.counts", (setting(label, count) for label, count in counts.items())),
        unless_hidden(controls, "coach", form.hidden, lambda: tag("div.rows", coaching())),
        seat_list(controls, form, chooser, spare),
        notes,
        action=help_button(controls, partial(go, "help")),
        footer=[
            rules_row(controls, form, partial(go, "rules"), form.settings.starting_dice),
            controls.button("primary", "roll", _("Roll the dice"), partial(go, "roll")),
        ],
        css_class="set-up",
    )


def setting(label: str, control: Html) -> Html:
    return tag("div.setting", tag("span", label, aria_hidden="true"), control, role="group", aria_label=label)


def rules_row(
    controls: Controls, form: SettingsForm, choose: Callable[[], None], starting_dice: Sequence[int] = ()
) -> Html:
    """Says what the rules are, and leads to the others."""
    settings, title = form.settings, pgettext("of the game", "Rules")
    sips = tag(
        "span",
        " · ",
        pgettext("played for", "sips"),
        **controls.when("sips", int(settings.table_rules.forfeit == "sip"), [1]),
    )
    label = tag(
        "span",
        tag("span.unseen", title),
        " ",
        _rules_name(controls, settings, starting_dice),
        " ",
        tag(
            "small",
            words(controls, "span", "rules-tag", preset_tags()[settings.rules]),
            unless_hidden(controls, "sips", form.hidden, lambda: sips),
            tag(
                "span",
                " · ",
                pgettext("a short game", "short"),
                **controls.when("short-game", int(settings.short), [1]),
            ),
        ),
    )
    button = controls.button("chooser", "choose-rules", [label, icon("forward")], choose)
    return tag("div.setting", tag("span", title, aria_hidden="true"), button)


def _rules_name(controls: Controls, settings: Settings, starting_dice: Sequence[int]) -> Iterator[Html]:
    """The preset's name, or "House rules" if this table has a handicap or a typed forfeit.

    Both tables share the preset but not the handicaps, so the page's script is given both names.
    """
    names = preset_names()
    own = int(rules_name(settings.table_rules, starting_dice) == names[HOUSE])
    for shown_at, (field, id) in enumerate([("rules-name", settings.rules), ("own-rules-name", HOUSE)]):
        controls.values[field] = names[id]
        shown = controls.when(f"own-rules-{settings.mode}", own, [shown_at])
        yield tag("b", names[id] if own == shown_at else None, data_words=field, **shown)


def seat_list(controls: Controls, form: SettingsForm, chooser: OpenChooser, spare: bool = False) -> Html:
    """A row for each seat: a person's face and name or a computer's skill, and its starting dice."""
    rows = _people(controls, form, chooser, spare), _computers(controls, form, spare)
    return tag("ul.seat-list", rows, aria_label=_("Who will play"))


def _people(controls: Controls, form: SettingsForm, chooser: OpenChooser, spare: bool) -> Iterator[Html]:
    settings = form.settings
    people = settings.seats.count(None)
    for seat in range(len(settings.names) if spare else people):
        label = _("Your name") if people == 1 else _("Name of player {number}", number=seat + 1)
        box = controls.text_box(
            f"name-{seat}",
            settings.names[seat],
            form.setter("people", seat, "name"),
            placeholder=label if people == 1 else player_name(numbered_player(seat + 1)),
            aria_label=label,
            maxlength=box_length(MAX_NAME),
            spellcheck="false",
        )
        button, faces = _own_face(controls, form, chooser, seat)
        yield tag(
            "li",
            button,
            box,
            _dice(controls, form, f"handicap-{seat}", "people", seat),
            faces,
            id=f"person-{seat}",
            **controls.when("people", people, range(seat + 1, MAX_SEATS + 1)),
        )


def _own_face(
    controls: Controls, form: SettingsForm, chooser: OpenChooser, seat: int
) -> tuple[Html, Html | None]:
    """A person's portrait as a button, and the chooser that it opens."""
    lineup, is_open = form.settings.lineup, chooser.seat == seat
    label = _("Your face") if lineup.people_count == 1 else _("Face of player {number}", number=seat + 1)
    # A spare seat shows the face that it will have once it is taken.
    shown = person_face(lineup._replace(people_count=max(lineup.people_count, seat + 1)).faces, seat)
    button = controls.button(
        "own-face",
        f"choose-face-{seat}",
        [face(controls, f"person-face-{seat}", shown), icon("forward")],
        partial(chooser.toggle, seat),
        aria_label=label,
        aria_expanded=str(is_open).lower(),
    )
    choice = FaceChoice(shown, form.setter("people", seat, "face"))
    return button, face_chooser(controls, f"face-{seat}", label, choice) if is_open else None


def _computers(controls: Controls, form: SettingsForm, spare: bool) -> Iterator[Html]:
    settings = form.settings
    people = settings.seats.count(None)
    seated, players = len(settings.seats) - people, _possible_computers(form)
    listed = {bot: skill_name(bot) for bot in blurbs()}
    # The first paint has the unlisted bots too, disabled, so that the page's script can show a URL's choice.
    barred = {bot: skill_name(bot) for bot in unlisted()} if spare else {}
    for index in range(len(players.names) if spare else seated):
        name = unquoted(players.name(index))
        bot = str(settings.lineup.computers[index].bot)
        skills = listed | barred if bot in listed else listed | barred | {bot: skill_name(bot)}
        skill = controls.select(
            f"skill-{index}",
            skills.items(),
            bot,
            form.setter("computers", index, "bot"),
            barred,
            translate="no",
        )
        yield tag(
            "li",
            face(controls, f"computer-face-{index}", players.characters[index]),
            tag("label", words(controls, "span", f"computer-{index}", name, translate="no"), skill),
            _dice(controls, form, f"computer-handicap-{index}", "computers", index),
            id=f"computer-{index}",
            **controls.when("fillers", seated, range(index + 1, MAX_SEATS)),
        )


def _possible_computers(form: SettingsForm) -> Players:
    """Every computer that could join these people, in order."""
    settings = form.settings
    people = settings.seats.count(None)
    whole = form.players((*(None,) * people, *(each.bot for each in settings.lineup.computers))[:MAX_SEATS])
    return Players(whole.names[people:], whole.characters[people:], None)


def _dice(controls: Controls, form: SettingsForm, name: str, kind: str, index: int) -> Html:
    """The starting dice of one of the table's "people" or "computers"."""
    full, player = form.settings.table_rules.dice, getattr(form.settings.lineup, kind)[index]
    choose = form.setter(kind, index, "dice")
    return controls.select(
        name,
        [(str(size), dice_words(size)) for size in range(full, 0, -1)],
        str(min(player.dice, full)),
        # A full cup is no handicap, even if the rules later deal more dice.
        lambda size: choose(MAX_DICE if int(size) == full else int(size)),
        aria_label=_("Dice for computer {number}", number=index + 1)
        if player.bot
        else _("Dice for player {number}", number=index + 1),
    )


def missing_files(files: BotFiles, config: Config) -> list[Html]:
    sentence = _("{bot} is not all on this device. If the rest cannot be fetched, {stand_in} stands in.")
    return [
        tag("p.quiet", sentence.format(bot=blurb(bot).name, stand_in=blurb(roster.stand_in(bot)).name))
        for bot in files.needing_network(config.settings.seats, config.rules)
    ]
