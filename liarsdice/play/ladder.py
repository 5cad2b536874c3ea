"""The rivals, the player's rating and score against each, and whom to play next. Nothing is locked."""

from typing import NamedTuple

from liarsdice.bots import own, roster
from liarsdice.engine.rules import Rules, preset_of
from liarsdice.play.local_table import LocalTable
from liarsdice.play.rating import Rating, is_rated, rating_of
from liarsdice.play.saved_games import RIVAL, SavedGames
from liarsdice.play.seats import Naming
from liarsdice.stored.characters import RIVALS, ROBOT, usual_name
from liarsdice.stored.history import Tally
from liarsdice.stored.replay import Bots
from liarsdice.stored.slots import Saves


class Rival(NamedTuple):
    bot: str
    won: int = 0  # by the player
    lost: int = 0

    @property
    def name(self) -> str:
        return usual_name(self.bot) or self.bot

    @property
    def character(self) -> str:
        return RIVALS.get(self.bot, ROBOT)


class LadderProgress(NamedTuple):
    """The player's score against each rival. The default is a new player's."""

    rivals: tuple[Rival, ...] = tuple(map(Rival, roster.LADDER))  # weakest first
    own_bots: tuple[Rival, ...] = ()  # beside the ladder, since their strength is not known
    playing: Rival | None = None  # in a game that is under way
    rating: Rating = Rating()

    @property
    def beaten(self) -> int:
        return sum(bool(rival.won) for rival in self.rivals)

    @property
    def next(self) -> Rival | None:
        """The rival to play next: the one above the strongest beaten, or else any that was skipped."""
        above = max((place + 1 for place, rival in enumerate(self.rivals) if rival.won), default=0)
        return next((rival for rival in (*self.rivals[above:], *self.rivals) if not rival.won), None)


class RivalLadder:
    def __init__(self, games: SavedGames, saves: Saves, naming: Naming) -> None:
        self._games, self._saves, self._naming = games, saves, naming

    def progress(self) -> LadderProgress:
        match = self._saves.matches[RIVAL].value
        playing = self.opponent(match.bots) if match and match.under_way else None
        rivals, own_bots = (tuple(map(self._rival, bots)) for bots in (roster.LADDER, own.here()))
        return LadderProgress(rivals, own_bots, playing, rating_of(self._saves.record.current))

    def hint_costs_rating(self, id: str) -> bool:
        """Whether this is a rated game in which the player has not taken a hint yet."""
        match = self._games.at_stake
        if match is None or match.id != id or match.hinted:
            return False
        return is_rated(next(filter(None, match.bots)), preset_of(match.state.seating.rules))

    def opponent(self, bots: Bots) -> Rival | None:
        return next((self._rival(bot) for bot in bots if bot), None)

    def last_game(self) -> LocalTable | None:
        match = self._saves.matches[RIVAL].value
        return self._games.table(RIVAL) if match and not match.under_way else None

    def rules_against(self, bot: str, chosen: Rules) -> Rules:
        """The rules of the game that `play` would open: those of a game under way, or else `chosen`."""
        match = self._saves.matches[RIVAL].value
        return match.state.seating.rules if match and match.under_way and bot in match.bots else chosen

    def play(self, bot: str, rules: Rules) -> LocalTable:
        """Resumes the game against this bot if one is under way, or else starts one."""
        from liarsdice.play.modes import rival

        games, bots, playing = self._games, (None, bot), self.progress().playing
        if playing and playing.bot == bot:
            return games.table(RIVAL)
        match = rival.start(rules, self._naming.names_for(bots), bots, games.services.random)
        return games.begin(match._replace(faces=self._naming.faces_for(bots)))

    def _rival(self, bot: str) -> Rival:
        won, played = self._saves.record.current.totals.ladder.get(bot, Tally())
        return Rival(bot, won, played - won)
