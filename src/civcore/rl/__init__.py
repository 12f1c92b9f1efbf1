"""Reinforcement-learning environments for any game. They need the extra ``rl``."""

try:
    from .all_seats import GameEnv, env
    from .encoding import observe
    from .one_seat import SeatEnv, gym_env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"civcore.rl needs {error.name}: pip install 'civcore[rl]'", name=error.name
    ) from error

__all__ = ["GameEnv", "SeatEnv", "env", "gym_env", "observe"]
