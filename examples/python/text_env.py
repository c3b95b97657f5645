"""2048 as text, with a reward for each move, to train a language model: `python text_env.py`.

A scripted player stands in for the model. Put yours in the place of `scripted_model`.
"""

import re
from dataclasses import dataclass

import game2048

PENALTY = -1.0
"""For a reply that names no legal move. It is less than any legal move earns."""
MOST_BAD_REPLIES = 3
"""So many in a row end the episode."""

RULES = (
    "You are playing 2048. A move slides every tile one way, equal tiles merge, and a new tile "
    "appears. Think if you like, and end with your move, such as <move>left</move>."
)


@dataclass(frozen=True)
class Step:
    prompt: str
    reward: float
    is_done: bool


def read_move(reply: str) -> game2048.Direction | None:
    """The last move in tags, since the thinking before it may mention others."""
    named = re.findall(r"<move>\s*(\w+)\s*</move>", reply.lower())
    return next((way for way in game2048.DIRECTIONS if named[-1:] == [way]), None)


class TextEnvironment:
    def __init__(self, seed: int, coach: game2048.Coach, most_moves: int = 200) -> None:
        self.game = game2048.Game(seed)
        self._coach = coach
        self._most_moves = most_moves
        self._bad_replies = 0

    def prompt(self, remark: str = "") -> str:
        rows = "\n".join(" ".join(f"{tile or '.':>5}" for tile in row) for row in self.game.board)
        legal = ", ".join(self.game.legal_moves) or "none"
        return f"{RULES}\n\n{rows}\n\n{remark}Legal moves: {legal}."

    def step(self, reply: str) -> Step:
        move = read_move(reply)
        if move is None:
            return self._refuse("Your reply had no move in <move> tags. ")
        if move not in self.game.legal_moves:
            return self._refuse(f"Nothing can move {move}. ")

        reward = self._coach.rewards(self.game.observation)[game2048.DIRECTIONS.index(move)]
        self.game.play(move)
        self._bad_replies = 0
        is_done = self.game.is_over or self.game.move_count >= self._most_moves
        return Step(self.prompt(), float(reward), is_done)

    def _refuse(self, remark: str) -> Step:
        """The board stays as it is."""
        self._bad_replies += 1
        return Step(self.prompt(remark), PENALTY, self._bad_replies >= MOST_BAD_REPLIES)


def scripted_model(prompt: str, turn: int) -> str:
    """Keeps to one corner. Like a real model, it now and then rambles or ignores the board."""
    if turn % 25 == 24:
        return "Hmm, left or down?"
    if turn % 10 == 9:
        return "<move>Left</move>"
    legal = prompt.rpartition("Legal moves:")[2]
    move = next(way for way in ("left", "down", "right", "up") if way in legal)
    return f"I keep the large tiles in the corner. <move>{move}</move>"


def main() -> None:
    environment = TextEnvironment(seed=0, coach=game2048.Coach())
    step = Step(environment.prompt(), 0.0, is_done=False)
    print(step.prompt)
    rewards: list[float] = []
    while not step.is_done:
        step = environment.step(scripted_model(step.prompt, len(rewards)))
        rewards.append(step.reward)
    print(
        f"\n{len(rewards)} replies, {rewards.count(PENALTY)} of them refused; "
        f"mean reward {sum(rewards) / len(rewards):.2f}; score {environment.game.score}"
    )


if __name__ == "__main__":
    main()
