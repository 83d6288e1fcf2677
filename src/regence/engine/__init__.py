"""The engine: play and analyse in this process. See docs/engine.md."""

from regence.engine.api import Analysis, Engine, PlayResult
from regence.engine.chances import Wdl
from regence.engine.limit import Limit
from regence.engine.score import PovScore, Score
from regence.engine.thinking import InfoDict

__all__ = ["Analysis", "Engine", "InfoDict", "Limit", "PlayResult", "PovScore", "Score", "Wdl"]
