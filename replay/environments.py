"""A PettingZoo environment for both seats, and a Gymnasium one against a bot (the `rl` extra)."""

from collections.abc import Iterator
from os import PathLike
from typing import Any, ClassVar, Literal

import gymnasium
import numpy as np
from pettingzoo import AECEnv
from pettingzoo.utils.env_logger import EnvLogger

from cardsim.kernel.model.cards import Game
from cardsim.kernel.model.deck_lists import DeckChoice
from cardsim.kernel.model.errors import BadInput
from cardsim.kernel.model.moves import Move
from cardsim.kernel.model.players import CALLER
from cardsim.kernel.state.position import other
from cardsim.replay.api import save_match
from cardsim.replay.api.arguments import AnyBot, checked_game, player_for
from cardsim.replay.content.loading import load_game
from cardsim.replay.play.encoders import Observation
from cardsim.replay.play.encoders import actions_of as actions_of
from cardsim.replay.play.encoders import encode as encode
from cardsim.replay.play.episodes import Episodes, Lineup
from cardsim.replay.text.printable import printable

AGENTS = ("seat_1", "seat_2")
_SEATS = {agent: seat for seat, agent in enumerate(AGENTS, 1)}
_RENDER_MODES = ["ansi", "human", "rgb_array"]
_METADATA = {"name": "cardsim_v0", "render_modes": _RENDER_MODES, "render_fps": 1}


class _Shared:
    """What the two environments offer beyond their standard interfaces."""

    _episodes: Episodes
    render_mode: str | None

    def legal_actions(self) -> list[int]:
        """The actions that the mask allows the seat to move."""
        return self._episodes.legal_actions()

    def move(self, action: int) -> Move:
        """The move that a legal action stands for now."""
        return self._episodes.move(action)

    def split(self, observation: Observation) -> Observation:
        """An observation's row of numbers as named, shaped parts."""
        return self._episodes.split(observation["observation"])

    def columns(self) -> dict[str, list[str]]:
        """For each part of an observation, the names along its last axis."""
        return self._episodes.columns()

    def action_shapes(self) -> dict[str, tuple[int, int, int, int]]:
        """The blocks of actions after the pass, each by source, mode, pick and second pick."""
        return self._episodes.action_shapes()

    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Save the present episode as a match file. If it is not over, the file ends abandoned."""
        save_match(self._episodes.recording(), path, force=force)

    def _set_render_mode(self, mode: str | None) -> None:
        if mode not in (None, *_RENDER_MODES):
            raise BadInput(f"render_mode is None or one of {_RENDER_MODES}, not {mode!r}.")
        self.render_mode = mode

    def _rendered(self, seen_by: int | None) -> Any:
        if self.render_mode is None:
            return None
        lines = list(map(printable, self._episodes.drawing(seen_by)))
        if self.render_mode == "rgb_array":
            from cardsim.replay.text.image import text_image

            return text_image(lines)
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, "", sep="\n")
        return None


def _game(given: Game | None) -> Game:
    return load_game() if given is None else checked_game(given)


class TwoSeatEnv(_Shared, AECEnv):  # type: ignore[misc]
    """The agents `seat_1` and `seat_2`. One acts again and again, until it passes."""

    metadata: ClassVar = {**_METADATA, "is_parallelizable": False}

    def __init__(
        self,
        game: Game | None = None,
        *,
        deck1: DeckChoice = None,
        deck2: DeckChoice = None,
        illegal: Literal["raise", "pass"] = "raise",
        render_mode: str | None = None,
    ) -> None:
        self._set_render_mode(render_mode)
        self._episodes = Episodes(_game(game), illegal, Lineup(CALLER, CALLER, (deck1, deck2)))
        self.possible_agents = list(AGENTS)
        self.observation_spaces = {agent: self._episodes.observation_space() for agent in AGENTS}
        self.action_spaces = {agent: self._episodes.action_space() for agent in AGENTS}

    def observation_space(self, agent: str) -> gymnasium.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.Space[int]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the match of this seed. Without one, the seed follows from the last one given."""
        self._episodes.start(0, self._episodes.seed_for(seed))
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self.agent_selection = AGENTS[0]
        if self.render_mode == "human":
            self.render()

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """As in the base class, but a generator is faster than its iterator."""
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observe(self, agent: str) -> Observation:
        return self._episodes.observe(_SEATS[agent])

    def step(self, action: int | None) -> None:
        episodes = self._episodes
        state = episodes.state
        if state.is_over():
            if not self.agents:
                EnvLogger.warn_step_after_terminated_truncated()
                return
            if self.terminations[self.agent_selection]:
                self._was_dead_step(action)
                return
        episodes.act(action)
        self.agent_selection = AGENTS[state.active - 1]
        if state.is_over():
            self.rewards = {agent: episodes.reward(seat) for agent, seat in _SEATS.items()}
            self.terminations = dict.fromkeys(AGENTS, True)
            self.infos = {agent: episodes.result() for agent in AGENTS}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        """The board, with both hands open."""
        return self._rendered(None)

    def close(self) -> None:
        """There is nothing to release."""


class AgainstBotEnv(_Shared, gymnasium.Env[Observation, int]):
    """One seat against a frozen bot. Unless `seat` is given, each match's seed picks it."""

    metadata: dict[str, Any] = _METADATA

    def __init__(
        self,
        game: Game | None = None,
        opponent: AnyBot = "random",
        *,
        seat: int | None = None,
        deck: DeckChoice = None,
        opponent_deck: DeckChoice = None,
        illegal: Literal["raise", "pass"] = "raise",
        render_mode: str | None = None,
    ) -> None:
        if seat not in (None, 1, 2):
            raise BadInput(f"A seat is 1 or 2, or None for either, not {seat!r}.")
        self._set_render_mode(render_mode)
        game = _game(game)
        bot = player_for(opponent, game)
        self._episodes = episodes = Episodes(
            game,
            illegal,
            Lineup(CALLER, bot, (deck, opponent_deck)),
            Lineup(bot, CALLER, (opponent_deck, deck)),
        )
        self._terminated = False
        self._fixed_seat = seat
        self.seat = seat or 1
        self.observation_space = episodes.observation_space()
        self.action_space = episodes.action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal the match of this seed. Without one, the seed follows from the last one given."""
        dealt = self._episodes.seed_for(seed)
        super().reset(seed=None if seed is None else dealt)
        self.seat = self._fixed_seat or 1 + dealt % 2
        self._episodes.start(self.seat - 1, dealt)
        self._terminated = False
        self._episodes.let_bot_move(other(self.seat))
        if self.render_mode == "human":
            self.render()
        return self._episodes.observe(self.seat), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Make a move. After a pass, the bot plays its whole turn."""
        episodes = self._episodes
        if self._terminated:
            gymnasium.logger.warn("step() was called after the episode ended. Call reset() first.")
            return episodes.observe(self.seat), 0.0, True, False, episodes.result()
        episodes.act(action)
        episodes.let_bot_move(other(self.seat))
        if self.render_mode == "human":
            self.render()
        observation = episodes.observe(self.seat)
        if episodes.state.is_over():
            self._terminated = True
            return observation, episodes.reward(self.seat), True, False, episodes.result()
        return observation, 0.0, False, False, {}

    def action_masks(self) -> "np.typing.NDArray[np.bool_]":
        """The mask, where sb3-contrib's MaskablePPO looks for it."""
        return self._episodes.observe(self.seat)["action_mask"].astype(bool)

    def render(self) -> Any:
        """The board, with the bot's hand hidden."""
        return self._rendered(self.seat)


gymnasium.register("cardsim/AgainstBot-v0", entry_point=f"{__name__}:AgainstBotEnv")
