"""2048 for Gymnasium. Importing this registers Twenty48-v0, for both make and make_vec."""

import gymnasium

from twenty48_client import ServerError

from .env import Twenty48Env
from .vector import Twenty48VectorEnv

__all__ = ["ServerError", "Twenty48Env", "Twenty48VectorEnv"]

gymnasium.register("Twenty48-v0", "twenty48_gym:Twenty48Env", vector_entry_point="twenty48_gym:Twenty48VectorEnv")
